//! `Spot`, `Equilibrium` and `Node`.

mod args;
mod node;
mod solved;
mod spot;

use pyo3::prelude::*;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<spot::PySpot>()?;
    module.add_class::<solved::PyEquilibrium>()?;
    module.add_class::<node::PyNode>()
}
