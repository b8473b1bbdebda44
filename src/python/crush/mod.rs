//! The Number Crush family.

mod args;
mod episodes;
mod game;
mod grid;
mod moves;
mod solution;
mod turn;
mod wave;

use pyo3::prelude::*;

pub(in crate::python) use self::{game::PyCrush, moves::PyMove};

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<grid::PyGrid>()?;
    module.add_class::<PyMove>()?;
    module.add("Run", grid::run_class(module.py())?)?;
    module.add_class::<turn::PyTurn>()?;
    module.add_class::<PyCrush>()?;
    module.add_class::<solution::PySolution>()?;
    module.setattr("_Wave", module.py().get_type::<wave::PyWave>())?;
    module.setattr("_Episodes", module.py().get_type::<episodes::PyEpisodes>())?;
    let baseline = wrap_pyfunction!(solution::_score_by_points_alone, module)?;
    module.setattr("_score_by_points_alone", baseline)?;
    module.add_function(wrap_pyfunction!(solution::solve, module)?)
}
