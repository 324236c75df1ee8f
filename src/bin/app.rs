//! The page.

fn main() {
    npieces::web::run_page();
}
