//! The tests that use only the public API and the command. One binary keeps the build quick.

mod bots;
mod cards;
mod classic;
mod command;
mod conformance;
mod coverage;
mod experiment;
mod higher_card;
mod layers;
mod monopoly;
mod random;
mod released;
mod rules_files;
mod runner;
mod statistics;
mod support;
mod tags;
mod timeline;
mod verdicts;
