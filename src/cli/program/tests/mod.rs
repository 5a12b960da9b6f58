//! The judge against scripted programs, whose time passes only on paper.

#![allow(unused_must_use, reason = "`passes` and `fails` check the report that they give")]

mod delivery;
mod script;
mod shrinking;
mod stalls;
mod verdicts;
