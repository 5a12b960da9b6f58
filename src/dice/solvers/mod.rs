//! Two independent solvers. Read `matrix` first.

pub mod matrix;
pub mod table;
