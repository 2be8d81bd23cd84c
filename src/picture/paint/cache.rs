use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, LazyLock, PoisonError, RwLock};

/// A cache of sprites, boards or letters, each drawn on first use.
pub struct Cache<K, V>(LazyLock<RwLock<HashMap<K, Arc<V>>>>);

impl<K: Eq + Hash, V> Cache<K, V> {
    /// An empty one.
    pub const fn new() -> Self {
        Self(LazyLock::new(RwLock::default))
    }

    /// No lock is held while `make` runs: at worst two threads make the same thing.
    pub fn get_or_make(&self, key: K, make: impl FnOnce() -> V) -> Arc<V> {
        let kept = self.0.read().unwrap_or_else(PoisonError::into_inner);
        if let Some(thing) = kept.get(&key) {
            return Arc::clone(thing);
        }
        drop(kept);
        let thing = Arc::new(make());
        let mut kept = self.0.write().unwrap_or_else(PoisonError::into_inner);
        Arc::clone(kept.entry(key).or_insert(thing))
    }
}
