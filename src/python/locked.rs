//! Mutable state inside a frozen class.

use std::sync::Mutex;

use pyo3::marker::Ungil;

use crate::parallel::lock;

/// State that Python threads may share. Long calls work on a [`Self::snapshot`].
pub struct Locked<T>(Mutex<T>);

impl<T> Locked<T> {
    pub fn new(state: T) -> Self {
        Self(Mutex::new(state))
    }

    /// Runs `action` on the state. `Ungil` keeps Python out of it, so the lock cannot deadlock.
    pub fn with<R>(&self, action: impl FnOnce(&mut T) -> R + Ungil) -> R {
        action(&mut lock(&self.0))
    }

    pub fn snapshot(&self) -> T
    where
        T: Clone,
    {
        lock(&self.0).clone()
    }
}
