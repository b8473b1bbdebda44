//! The binding: the only place that names pyo3. It converts, and holds no rule.

mod args;
mod arrays;
mod cards;
mod classroom;
mod crush;
mod enums;
mod equilibrium;
mod errors;
mod files;
mod history;
mod language;
mod locked;
mod long_call;
mod odds;
mod poker;
mod sim;
mod stored;
mod table;
mod text;
mod tournament;

use pyo3::prelude::*;

use crate::simd::Path;

type Register = fn(&Bound<'_, PyModule>) -> PyResult<()>;

/// The native core of pokercrush. Private: use the names in `pokercrush`.
#[pymodule(gil_used = true)]
fn _core(core: &Bound<'_, PyModule>) -> PyResult<()> {
    let py = core.py();
    if let Some(name) = std::env::var_os("POKERCRUSH_SIMD").filter(|name| !name.is_empty()) {
        Path::limit_to(&name.to_string_lossy()).map_err(|error| error.at("POKERCRUSH_SIMD"))?;
    }
    let families: [(&str, Register); 11] = [
        ("cards", cards::register),
        ("poker", poker::register),
        ("table", table::register),
        ("odds", odds::register),
        ("tournament", tournament::register),
        ("equilibrium", equilibrium::register),
        ("crush", crush::register),
        ("sim", sim::register),
        ("files", files::register),
        ("history", history::register),
        ("classroom", classroom::register),
    ];
    let modules = py.import("sys")?.getattr("modules")?;
    for (name, register) in families {
        let path = format!("pokercrush._core.{name}");
        let family = PyModule::new(py, &path)?;
        register(&family)?;
        core.setattr(name, &family)?;
        modules.set_item(path, family)?;
    }
    language::register(core)?;
    core.setattr("VERSION", env!("CARGO_PKG_VERSION"))
}
