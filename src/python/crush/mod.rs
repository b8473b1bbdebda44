//! The Number Crush family.

mod args;
mod episodes;
mod game;
mod grid;
mod level;
mod level_grid;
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
    module.setattr("_LevelGame", module.py().get_type::<game::PyLevelGame>())?;
    module.add_class::<level::PyLevel>()?;
    module.add_class::<level_grid::PyLevelGrid>()?;
    module.setattr("_read_level", wrap_pyfunction!(level::_read_level, module)?)?;
    module.add_function(wrap_pyfunction!(level::levels, module)?)?;
    module.add_function(wrap_pyfunction!(game::puzzle, module)?)?;
    module.add_function(wrap_pyfunction!(solution::solve, module)?)
}
