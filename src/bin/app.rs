//! The page and its workers, which share one wasm file.

fn main() {
    npieces::web::run();
}
