//! The window without a screen, for the frame benchmark.
