//! The worker that the page solves on.

fn main() {
    npieces::web::run_worker();
}
