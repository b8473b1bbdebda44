//! Equilibria of two ranges after the flop.
