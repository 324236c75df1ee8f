//! The small parts and the browser's habits that every mode has to do with.

pub mod art;
pub mod browser;
pub mod dialog;
pub mod double_click;
pub mod events;
pub mod file_button;
pub mod focus;
pub mod page;
pub mod size;
pub mod stars;
pub mod widgets;
