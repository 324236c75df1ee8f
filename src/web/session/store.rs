//! Boards that are too large for a link, in IndexedDB. docs/formats.md specifies the format.

use std::cell::RefCell;
use std::rc::Rc;

use futures_util::FutureExt;
use futures_util::future::{LocalBoxFuture, Shared};
use idb::{Database, ObjectStore, Transaction, TransactionMode};
use js_sys::Date;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

use crate::web::ui::browser::random_seed;

const DATABASE: &str = "npieces.boards.v1";
const BOARDS: &str = "boards";

const MOST_BOARDS: usize = 30;

pub const UNSTORED: &str = "This board is too large for a link, and this browser will not keep it, \
    so a reload would lose it. Save it as a file.";

type Connection = Shared<LocalBoxFuture<'static, Option<Rc<Database>>>>;

thread_local! {
    static CONNECTION: RefCell<Connection> = RefCell::new(connect());
}

fn connect() -> Connection {
    let builder = Database::builder(DATABASE).add_object_store(ObjectStore::builder(BOARDS));
    builder.build().map(|opened| opened.ok().map(Rc::new)).boxed_local().shared()
}

/// Connects ahead of the first write, which would otherwise have to wait.
pub fn open() {
    spawn_local(CONNECTION.with_borrow(Connection::clone).map(drop));
}

/// Keys sort by age, so that the oldest boards can be dropped.
pub fn new_key() -> String {
    format!("{}-{:x}", Date::now() as u64, random_seed())
}

async fn transaction(mode: TransactionMode) -> Option<Transaction> {
    CONNECTION.with_borrow(Connection::clone).await?.transaction(&[BOARDS], mode).ok()
}

/// Connects again if the connection is closed, as Safari does to a tab in the background.
async fn boards(mode: TransactionMode) -> Option<ObjectStore> {
    let mut begun = transaction(mode).await;
    if begun.is_none() {
        CONNECTION.set(connect());
        begun = transaction(mode).await;
    }
    begun?.object_store(BOARDS).ok()
}

/// The fragment that is stored under a key.
pub async fn get(key: &str) -> Option<String> {
    let boards = boards(TransactionMode::ReadOnly).await?;
    boards.get(JsValue::from(key)).ok()?.await.ok()??.as_string()
}

/// None if the browser refuses.
pub async fn put(key: &str, fragment: &str) -> Option<()> {
    let key = JsValue::from(key);
    let boards = boards(TransactionMode::ReadWrite).await?;
    boards.put(&fragment.into(), Some(&key)).ok()?;
    let result = boards.transaction().commit().ok()?.await.ok()?;
    drop_oldest(&key).await;
    result.is_committed().then_some(())
}

async fn drop_oldest(spared: &JsValue) -> Option<()> {
    let boards = boards(TransactionMode::ReadWrite).await?;
    let keys = boards.get_all_keys(None, None).ok()?.await.ok()?;
    for key in keys.into_iter().rev().filter(|key| key != spared).skip(MOST_BOARDS - 1) {
        boards.delete(key).ok()?;
    }
    Some(())
}
