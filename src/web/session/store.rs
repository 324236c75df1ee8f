//! Boards that are too large for a link, in IndexedDB.
//!
//! The store `boards` holds each as a compact link of any length, and keeps the 30 newest. A key is the
//! time in milliseconds, `-` and a random part. Every later release must read these.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use futures_util::FutureExt;
use futures_util::future::{LocalBoxFuture, Shared};
use futures_util::lock::Mutex;
use idb::{Database, ObjectStore, Transaction, TransactionMode};
use js_sys::Date;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

use crate::job::{Answer, Request};
use crate::notation::link::{self, Fields};
use crate::puzzle::Puzzle;
use crate::web::ui::browser::random_seed;
use crate::web::worker;

const DATABASE: &str = "npieces.boards.v1";
const BOARDS: &str = "boards";

const MOST_BOARDS: usize = 30;

/// The link of a board with more squares is written by a worker, since it would hold up a frame.
const MOST_WRITTEN_AT_ONCE: usize = 200_000;

pub const UNSTORED: &str = "This board is too large for a link, and this browser will not keep it, \
    so a reload would lose it. Save it as a file.";

type Connection = Shared<LocalBoxFuture<'static, Option<Rc<Database>>>>;

thread_local! {
    static CONNECTION: RefCell<Connection> = RefCell::new(connect());
    /// Boards are written one at a time, so that an older one never replaces a newer.
    static TURN: Rc<Mutex<()>> = Rc::default();
    /// The latest board for each key that is waiting for its turn.
    static WAITING: RefCell<HashMap<String, (Puzzle, Fields)>> = RefCell::default();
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
pub async fn keep(key: String, puzzle: Puzzle, fields: Fields) -> Option<()> {
    WAITING.with_borrow_mut(|waiting| waiting.insert(key.clone(), (puzzle, fields)));
    let turns = TURN.with(Rc::clone);
    let _turn = turns.lock().await;
    let Some((puzzle, fields)) = WAITING.with_borrow_mut(|waiting| waiting.remove(&key)) else {
        return Some(());
    };
    put(&key, &link::append(write(puzzle).await, &fields)).await
}

async fn write(puzzle: Puzzle) -> String {
    if puzzle.listed() > MOST_WRITTEN_AT_ONCE
        && let Some(Answer::Fragment(text)) = worker::run(&Request::WriteLink(puzzle.clone())).await
    {
        return text;
    }
    link::write_unlimited(&puzzle)
}

async fn put(key: &str, fragment: &str) -> Option<()> {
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
