//! The board in any mode: its edits, what it shows, and which part of it is in view.

pub mod camera;
pub mod edit;
pub mod marking;
pub mod marks;
pub mod picture;
pub mod pointer;
pub mod scene;
pub mod setting;
pub mod sketch;
pub mod view;
