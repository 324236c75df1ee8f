//! Gives the page and its worker a hash of their source, by which they recognise each other.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=src/build.rs");
    if env::var_os("CARGO_FEATURE_WEB").is_some() {
        let mut hasher = DefaultHasher::new();
        for source in ["src", "Cargo.lock"] {
            println!("cargo::rerun-if-changed={source}");
            hash(Path::new(source), &mut hasher)?;
        }
        println!("cargo::rustc-env=NPIECES_BUILD={:016x}", hasher.finish());
    }
    Ok(())
}

fn hash(path: &Path, hasher: &mut DefaultHasher) -> io::Result<()> {
    if !path.is_dir() {
        return fs::read(path).map(|bytes| bytes.hash(hasher));
    }
    let mut paths: Vec<_> =
        fs::read_dir(path)?.map(|it| Ok(it?.path())).collect::<io::Result<_>>()?;
    paths.sort();
    paths.iter().try_for_each(|path| hash(path, hasher))
}
