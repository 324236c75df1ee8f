//! Boards that are too large for a link, in IndexedDB. docs/formats.md specifies the format.

use std::rc::Rc;

use futures_util::FutureExt;
use futures_util::future::{LocalBoxFuture, Shared};
use idb::{Database, ObjectStore, TransactionMode};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

const DATABASE: &str = "npieces.boards.v1";
const BOARDS: &str = "boards";

const MOST_BOARDS: usize = 30;

pub struct Store(Shared<LocalBoxFuture<'static, Option<Rc<Database>>>>);

impl Store {
    /// Starts to open at once, so that a write can begin in the instant before a reload.
    pub fn open() -> Self {
        let builder = Database::builder(DATABASE).add_object_store(ObjectStore::builder(BOARDS));
        let database =
            builder.build().map(|opened| opened.ok().map(Rc::new)).boxed_local().shared();
        spawn_local(database.clone().map(drop));
        Self(database)
    }

    async fn boards(&self, mode: TransactionMode) -> Option<ObjectStore> {
        self.0.clone().await?.transaction(&[BOARDS], mode).ok()?.object_store(BOARDS).ok()
    }

    pub async fn get(&self, key: &str) -> Option<String> {
        let boards = self.boards(TransactionMode::ReadOnly).await?;
        boards.get(JsValue::from(key)).ok()?.await.ok()??.as_string()
    }

    /// None if the browser refuses.
    pub async fn put(&self, key: &str, fragment: &str) -> Option<()> {
        let key = JsValue::from(key);
        let boards = self.boards(TransactionMode::ReadWrite).await?;
        boards.put(&fragment.into(), Some(&key)).ok()?;
        let result = boards.transaction().commit().ok()?.await.ok()?;
        self.drop_oldest(&key).await;
        result.is_committed().then_some(())
    }

    async fn drop_oldest(&self, spared: &JsValue) -> Option<()> {
        let boards = self.boards(TransactionMode::ReadWrite).await?;
        let keys = boards.get_all_keys(None, None).ok()?.await.ok()?;
        for key in keys.into_iter().rev().filter(|key| key != spared).skip(MOST_BOARDS - 1) {
            boards.delete(key).ok()?;
        }
        Some(())
    }
}
