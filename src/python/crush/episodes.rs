//! The engine of `pokercrush.gym`: it returns what Gymnasium wants, in fresh arrays.

use numpy::{Element, PyArrayDyn, PyArrayMethods, PyReadonlyArray1};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList};

use super::args::Size;
use super::game::PyCrush;
use super::level::PyLevel;
use crate::crush::{
    Episodes, Goals, Grid, Level, Mode, Observations, SavedEpisode, Setup, StepOutcome,
};
use crate::error::{Result, refuse};
use crate::python::args::{Int, Seed};
use crate::python::arrays::zeros;
use crate::python::locked::Locked;
use crate::python::stored;

type Array<'py, T> = Bound<'py, PyArrayDyn<T>>;
type Dict<'py> = Bound<'py, PyDict>;

/// Observation, reward, terminated, truncated and info.
type Step<'py, Reward, Flag> = (Dict<'py>, Reward, Flag, Flag, Dict<'py>);

/// The games of one environment, or of a vector of them. Private: use `pokercrush.gym`.
#[pyclass(frozen, module = "pokercrush._core.crush", name = "_Episodes")]
pub struct PyEpisodes {
    episodes: Locked<Episodes>,
    setup: Setup,
    vector_size: Option<usize>,
}

impl PyEpisodes {
    /// An array with `shape` for each game.
    fn array<'py, T: Element>(&self, py: Python<'py>, shape: &[usize]) -> PyResult<Array<'py, T>> {
        match self.vector_size {
            Some(size) => zeros(py, &[&[size], shape].concat()),
            // A few bytes, for which the way through Python would cost more than the whole step.
            None => Ok(PyArrayDyn::zeros(py, shape, false)),
        }
    }

    /// Runs `action`, and gives its result with the observation and the info after it.
    fn observe_after<'py, R: Send>(
        &self,
        py: Python<'py>,
        action: impl FnOnce(&mut Episodes) -> Result<R> + Send,
    ) -> PyResult<(R, Dict<'py>, Dict<'py>)> {
        let (is_level, (rows, cols)) = (self.setup.level().is_some(), self.shape());
        let grids = self.array(py, &[self.setup.planes(), rows, cols][usize::from(!is_level)..])?;
        let goals = is_level.then(|| self.array::<i32>(py, &[Goals::COUNT])).transpose()?;
        let (moves_left, masks) = (self.array(py, &[1])?, self.array(py, &[self.actions()])?);
        #[allow(unsafe_code)]
        // SAFETY: the arrays are new, and nothing else refers to them until `out` is gone.
        // The checked borrow would double the time of a lone step.
        let out = unsafe {
            Observations {
                grids: grids.as_slice_mut()?,
                moves_left: moves_left.as_slice_mut()?,
                masks: masks.as_slice_mut()?,
                goals: goals.as_ref().map_or(Ok(&mut [][..]), |goals| goals.as_slice_mut())?,
            }
        };
        let work = || {
            self.episodes.with(|episodes| -> Result<R> {
                let result = action(episodes)?;
                episodes.observe(out);
                Ok(result)
            })
        };
        let result = if self.vector_size.is_some() { py.detach(work) } else { work() }?;
        let (observation, info) = (PyDict::new(py), PyDict::new(py));
        observation.set_item(intern!(py, "grid"), grids)?;
        observation.set_item(intern!(py, "moves_left"), moves_left)?;
        if let Some(goals) = goals {
            observation.set_item(intern!(py, "goals"), goals)?;
        }
        info.set_item(intern!(py, "action_mask"), masks)?;
        if self.vector_size.is_some() {
            let present = self.array::<bool>(py, &[])?;
            present.try_readwrite()?.as_slice_mut()?.fill(true);
            info.set_item(intern!(py, "_action_mask"), present)?;
        }
        Ok((result, observation, info))
    }

    /// A seed for each game: from one seed `s` for a vector, they are `s + i`.
    fn seeds(&self, seed: &Bound<'_, PyAny>) -> PyResult<Vec<Option<u64>>> {
        let count = self.vector_size.unwrap_or(1);
        if self.vector_size.is_some()
            && let Ok(seeds) = seed.cast::<PyList>()
        {
            let read = |seed: Bound<'_, PyAny>| Ok(seed.extract::<Option<Seed>>()?.map(|it| it.0));
            return seeds.iter().map(read).collect();
        }
        let seed = seed.extract::<Option<Seed>>()?;
        Ok((0..count as u64).map(|place| seed.map(|seed| seed.0.wrapping_add(place))).collect())
    }
}

#[pymethods]
impl PyEpisodes {
    /// A `level` overrides all but the moves.
    #[new]
    #[pyo3(signature = (size, candies, moves, mode, vector_size, level=None))]
    fn new(
        size: Size,
        candies: Int,
        moves: Int,
        mode: Mode,
        vector_size: Option<Int>,
        level: Option<Level>,
    ) -> Result<Self> {
        let setup = match level {
            Some(level) => Setup::on_level(level, Some(moves.0))?,
            None => Setup::random((size.0, size.1), candies.0, moves.0, mode)?,
        };
        let vector_size = vector_size.map(|size| size.at_least(1, "num_envs")).transpose()?;
        let episodes = Locked::new(Episodes::new(setup.clone(), vector_size)?);
        Ok(Self { episodes, setup, vector_size })
    }

    #[getter]
    fn shape(&self) -> (usize, usize) {
        (self.setup.shape().rows(), self.setup.shape().cols())
    }

    #[getter]
    fn candies(&self) -> u8 {
        self.setup.candies().count()
    }

    #[getter]
    fn moves(&self) -> usize {
        self.setup.moves()
    }

    #[getter]
    fn level(&self) -> Option<PyLevel> {
        self.setup.level().cloned().map(PyLevel)
    }

    #[getter]
    fn actions(&self) -> usize {
        self.setup.shape().actions()
    }

    #[getter]
    fn has_started(&self) -> bool {
        self.episodes.with(|episodes| episodes.check_started().is_ok())
    }

    /// The seed from which each game's episodes derive. There are none before the first reset.
    fn first_seeds(&self) -> Vec<u64> {
        self.episodes.with(|episodes| episodes.first_seeds())
    }

    /// A copy of each game.
    fn games(&self) -> Result<Vec<PyCrush>> {
        let saved = self.episodes.with(|all| all.check_started().map(|()| all.save()))?;
        Ok(saved.into_iter().map(|saved| saved.game.into()).collect())
    }

    /// Start new episodes: in every game, or in those `chosen`.
    fn reset(
        &self,
        seed: &Bound<'_, PyAny>,
        chosen: Option<Vec<bool>>,
        grid: Option<Grid>,
    ) -> PyResult<()> {
        let seeds = self.seeds(seed)?;
        let chosen = chosen.unwrap_or_else(|| vec![true; self.vector_size.unwrap_or(1)]);
        Ok(self.episodes.with(|episodes| episodes.reset(&seeds, &chosen, grid))?)
    }

    /// The observation and the info.
    fn observe<'py>(&self, py: Python<'py>) -> PyResult<(Dict<'py>, Dict<'py>)> {
        let ((), observation, info) = self.observe_after(py, |all| all.check_started())?;
        Ok((observation, info))
    }

    /// A lone environment's step.
    fn step<'py>(&self, py: Python<'py>, action: Int) -> PyResult<Step<'py, f64, bool>> {
        let (outcome, observation, info) = self.observe_after(py, |episodes| {
            let mut outcome = StepOutcome::default();
            episodes.step(&[action.0], None, |_, noted| outcome = noted).map(|()| outcome)
        })?;
        Ok((observation, outcome.points.into(), outcome.is_over, false, info))
    }

    /// A vector's step.
    fn step_all<'py>(
        &self,
        py: Python<'py>,
        actions: PyReadonlyArray1<'py, i64>,
        most_steps: Option<usize>,
    ) -> PyResult<Step<'py, Array<'py, f64>, Array<'py, bool>>> {
        // A copy, since another thread could change the array once the GIL is released.
        let Ok(actions) = actions.as_slice().map(<[i64]>::to_vec) else {
            refuse!(Invalid, "the actions must be a contiguous, aligned array");
        };
        let (rewards, terminated) = (self.array(py, &[])?, self.array(py, &[])?);
        let (mut points, mut ends) = (rewards.try_readwrite()?, terminated.try_readwrite()?);
        let (points, ends) = (points.as_slice_mut()?, ends.as_slice_mut()?);
        let truncated = self.array(py, &[])?;
        let mut cuts = truncated.try_readwrite()?;
        let cuts = cuts.as_slice_mut()?;
        let ((), observation, info) = self.observe_after(py, |episodes| {
            episodes.step(&actions, most_steps, |place, outcome| {
                (points[place], ends[place]) = (outcome.points.into(), outcome.is_over);
                cuts[place] = outcome.is_cut_short;
            })
        })?;
        Ok((observation, rewards, terminated, truncated, info))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let (candies, mode) = (self.setup.candies().count(), self.setup.mode().name());
        let saved = self.episodes.with(|episodes| episodes.save()).into_iter();
        let plain = |it: SavedEpisode| {
            (it.first_seed, it.later_episodes, PyCrush::from(it.game), it.played, it.has_ended)
        };
        let (shape, moves, size) = (self.shape(), self.setup.moves(), self.vector_size);
        let games: Vec<_> = saved.map(plain).collect();
        match self.level() {
            Some(level) => {
                stored::reduce(py, "_Episodes", (shape, candies, moves, mode, size, games, level))
            }
            None => stored::reduce(py, "_Episodes", (shape, candies, moves, mode, size, games)),
        }
    }

    #[staticmethod]
    #[pyo3(signature = (size, candies, moves, mode, vector_size, games, level=None))]
    fn _from_state(
        size: Size,
        candies: Int,
        moves: Int,
        mode: Mode,
        vector_size: Option<Int>,
        games: &Bound<'_, PyList>,
        level: Option<Level>,
    ) -> PyResult<Self> {
        let read = |saved: Bound<'_, PyAny>| {
            let (first, later, game, played, has_ended): (Seed, Seed, PyRef<PyCrush>, Int, bool) =
                saved.extract()?;
            let (game, played) = (game.snapshot(), played.at_least(0, "moves")?);
            Ok(SavedEpisode {
                first_seed: first.0,
                later_episodes: later.0,
                game,
                played,
                has_ended,
            })
        };
        let new = Self::new(size, candies, moves, mode, vector_size, level)?;
        let saved = games.iter().map(read).collect::<PyResult<_>>()?;
        new.episodes.with(|episodes| episodes.restore(saved))?;
        Ok(new)
    }
}
