//! What folding and packing make of a program's constants, once for all of its plans.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use opsmith_kernels::Slab;
use opsmith_tensor::{Shelf, Tensor};
use rustc_hash::FxHashMap;

use crate::key::Key;

/// The forms of one program's constants, by constant and recipe. Each lasts while a plan holds it,
/// or for as long as its constant if it has taken that one's place.
#[derive(Default)]
pub struct Store {
    entries: Mutex<Entries>,
    bytes: Arc<AtomicUsize>,
    packings: AtomicUsize,
    /// For the packed weights that last as long as the program.
    pub(crate) slab: Slab,
}

#[derive(Default)]
struct Entries {
    by_key: FxHashMap<Key, Weak<Entry>>,
    /// The size at which dead entries are next swept out.
    next_sweep: usize,
}

type Value = Arc<dyn Any + Send + Sync>;

pub(crate) struct Entry {
    /// The value and its size. The lock is held while it is made, so that it is made once.
    made: Mutex<Option<(Value, usize)>>,
    total: Arc<AtomicUsize>,
}

impl Drop for Entry {
    fn drop(&mut self) {
        let bytes = lock(&self.made).as_ref().map_or(0, |made| made.1);
        self.total.fetch_sub(bytes, Relaxed);
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Store {
    /// The size of its forms, without those that have taken their constants' place.
    pub fn bytes(&self) -> usize {
        self.bytes.load(Relaxed)
    }

    /// How many times a weight has been packed.
    pub fn packings(&self) -> usize {
        self.packings.load(Relaxed)
    }

    pub(crate) fn count_packing(&self) {
        self.packings.fetch_add(1, Relaxed);
    }

    fn vacant(&self) -> Arc<Entry> {
        Arc::new(Entry { made: Mutex::default(), total: Arc::clone(&self.bytes) })
    }

    fn entry(&self, key: Key) -> Arc<Entry> {
        let entries = &mut *lock(&self.entries);
        if entries.by_key.len() >= entries.next_sweep {
            entries.by_key.retain(|_, entry| entry.strong_count() > 0);
            entries.next_sweep = 2 * entries.by_key.len() + 64;
        }
        let known = entries.by_key.entry(key).or_default();
        known.upgrade().unwrap_or_else(|| {
            let entry = self.vacant();
            *known = Arc::downgrade(&entry);
            entry
        })
    }
}

/// What one plan takes from a [`Store`] while it is made, and then keeps alive.
pub struct Holdings<'a> {
    pub(crate) store: &'a Store,
    entries: RefCell<FxHashMap<*const Entry, Arc<Entry>>>,
    /// The size of `entries`.
    bytes: Cell<usize>,
    /// The part of it that is packed weights, which count towards the memory limit.
    pub(crate) packed_bytes: Cell<usize>,
    /// What the plan's steps hold of their own, beyond the usual.
    pub(crate) private_bytes: Cell<usize>,
}

/// A value from the store.
pub(crate) struct Found<T> {
    pub value: Arc<T>,
    pub entry: Arc<Entry>,
    /// Its size, unless these holdings had it already.
    pub added_bytes: usize,
}

impl<'a> Holdings<'a> {
    /// Starts with nothing.
    pub fn new(store: &'a Store) -> Self {
        let (entries, bytes, packed_bytes, private_bytes) = Default::default();
        Self { store, entries, bytes, packed_bytes, private_bytes }
    }

    /// The value for `key`, which `make` gives with its size if the store has none. A failure is not
    /// remembered, since it may be one caller's deadline.
    pub(crate) fn get<T: Any + Send + Sync>(
        &self,
        key: Key,
        make: impl FnOnce() -> Option<(T, usize)>,
    ) -> Option<Found<T>> {
        self.fill(self.store.entry(key), make)
    }

    fn fill<T: Any + Send + Sync>(
        &self,
        entry: Arc<Entry>,
        make: impl FnOnce() -> Option<(T, usize)>,
    ) -> Option<Found<T>> {
        let mut made = lock(&entry.made);
        if made.is_none() {
            let (value, bytes) = make()?;
            entry.total.fetch_add(bytes, Relaxed);
            *made = Some((Arc::new(value), bytes));
        }
        let (value, bytes) = made.clone()?;
        drop(made);
        let is_held =
            self.entries.borrow_mut().insert(Arc::as_ptr(&entry), entry.clone()).is_some();
        let added_bytes = if is_held { 0 } else { bytes };
        self.bytes.update(|total| total + added_bytes);
        Some(Found { value: value.downcast().ok()?, entry, added_bytes })
    }

    /// Counts a constant that a step holds, unless other plans share it.
    pub(crate) fn count_if_private(&self, value: &Tensor) {
        self.private_bytes.update(|bytes| bytes + value.shelf().map_or(value.byte_len(), |_| 0));
    }

    /// `value` on a shelf, if it is large. One that had none belongs to this plan alone.
    pub(crate) fn adopt(&self, value: Tensor) -> Tensor {
        if value.byte_len() <= Shelf::SMALL || value.shelf().is_some() {
            return value;
        }
        self.fill(self.store.vacant(), || Some(((), value.byte_len())));
        value.shelved(1)
    }

    /// The entries, and their size.
    pub(crate) fn finish(self) -> (Vec<Arc<Entry>>, usize) {
        (self.entries.into_inner().into_values().collect(), self.bytes.get())
    }
}
