//! A program's segments, by where they start and what they were planned for.

use std::hash::{Hash, Hasher};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Condvar, Mutex, PoisonError, RwLock, RwLockReadGuard};
use std::time::Duration;

use opsmith_diagnostics::Diagnostic;
use opsmith_planner::Store;
use opsmith_tensor::primitive::Host;
use rustc_hash::{FxHashMap, FxHasher};

use crate::interpreter::Run;
use crate::memo::Memo;
use crate::routine::{Frame, RoutineData};
use crate::segment::{Probe, Segment};

/// After this many plans that differ from another only in a constant, such as a recursion's counter,
/// all constants but weights are taken for ordinary inputs.
const SPECIALISATIONS: usize = 8;

/// How often a thread that waits for another's plan looks at its own deadline.
const WAIT: Duration = Duration::from_millis(2);

/// What a program has made for the shapes that it has met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Statistics {
    /// How many plans it has made.
    pub plans_made: usize,
    /// How many of them it still has.
    pub plans_kept: usize,
    /// About how many bytes those take, with the constants that were computed for them.
    pub plan_bytes: usize,
    /// How many times it has packed a weight.
    pub weights_packed: usize,
}

/// A routine's address, and a position in it.
type Start = (usize, usize);

/// The segments that start at one op.
#[derive(Default)]
struct Variants {
    /// The ways in which they look at a frame. Usually they all agree.
    probes: Vec<Probe>,
    by_hash: FxHashMap<u64, Vec<Arc<Kept>>>,
    specialisations: usize,
    /// What the latest of them holds in the store.
    stored_bytes: usize,
}

pub(crate) struct Kept {
    pub segment: Segment,
    /// How many plans had been made when it last ran.
    last_use: AtomicUsize,
}

#[derive(Default)]
struct Contents {
    by_start: FxHashMap<Start, Variants>,
    /// The size of all segments, without what they hold in the store.
    bytes: usize,
    /// What the store may hold beside the budget: the constants of one plan at each start. Those are
    /// mostly the folded weights, which every plan needs.
    allowance: usize,
}

pub(crate) struct Cache {
    pub store: Store,
    pub memo: Memo,
    budget: usize,
    contents: RwLock<Contents>,
    plans_made: AtomicUsize,
    /// What threads are planning now: a start, and a hash of the frame's types.
    in_progress: Mutex<Vec<(Start, u64)>>,
    finished: Condvar,
}

/// One thread's claim to plan something, for which the others wait.
struct Claim<'a>(&'a Cache, (Start, u64));

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        let mut in_progress = self.0.in_progress.lock().unwrap_or_else(PoisonError::into_inner);
        in_progress.retain(|work| *work != self.1);
        self.0.finished.notify_all();
    }
}

impl Variants {
    /// The segments that may fit `frame`.
    fn candidates<'a>(&'a self, frame: &'a Frame) -> impl Iterator<Item = &'a Arc<Kept>> {
        self.probes.iter().filter_map(|probe| self.by_hash.get(&probe.hash(frame)?)).flatten()
    }
}

impl Cache {
    pub fn new(budget: usize) -> Self {
        let (store, contents, plans_made, in_progress, finished) = Default::default();
        let (memo, budget) = (Memo::new(budget / 4), budget - budget / 4);
        Self { store, memo, budget, contents, plans_made, in_progress, finished }
    }

    pub fn statistics(&self) -> Statistics {
        let contents = self.contents();
        let buckets = contents.by_start.values().flat_map(|variants| variants.by_hash.values());
        Statistics {
            plans_made: self.plans_made.load(Relaxed),
            plans_kept: buckets.map(Vec::len).sum(),
            plan_bytes: contents.bytes + self.store.bytes(),
            weights_packed: self.store.packings(),
        }
    }

    /// The segment of `routine` from `position` that fits `frame`. It is planned if there is none.
    pub fn segment(
        &self,
        run: &Run<'_>,
        routine: &RoutineData,
        position: usize,
        frame: &Frame,
    ) -> Result<Arc<Kept>, Diagnostic> {
        let start = (std::ptr::from_ref(routine).addr(), position);
        if let Some(kept) = self.find(run, start, frame) {
            return Ok(kept);
        }
        // Planning runs closures that may come back here. Those never wait, so no circle can form.
        let claim = (!run.is_planning).then(|| self.claim(run, start, frame)).transpose()?;
        if let Some(kept) = self.find(run, start, frame) {
            return Ok(kept);
        }
        let specialisations = self.contents().by_start.get(&start).map(|it| it.specialisations);
        let specialise = specialisations.unwrap_or(0) < SPECIALISATIONS;
        self.memo.trim();
        let planning = Run { is_planning: true, ..*run };
        let segment = Segment::plan(&planning, routine, position, frame, specialise)?;
        // A fold that was interrupted is left for run time, and no later call should pay for that.
        run.poll()?;
        let last_use = AtomicUsize::new(self.plans_made.fetch_add(1, Relaxed) + 1);
        let kept = Arc::new(Kept { segment, last_use });
        if kept.segment.reusable {
            self.insert(start, frame, &kept);
        }
        drop(claim);
        Ok(kept)
    }

    fn contents(&self) -> RwLockReadGuard<'_, Contents> {
        self.contents.read().unwrap_or_else(PoisonError::into_inner)
    }

    fn find(&self, run: &Run<'_>, start: Start, frame: &Frame) -> Option<Arc<Kept>> {
        let contents = self.contents();
        let suits =
            |it: &Segment| (it.is_described || run.control.profile.is_none()) && it.fits(frame);
        let kept =
            contents.by_start.get(&start)?.candidates(frame).find(|it| suits(&it.segment))?;
        let now = self.plans_made.load(Relaxed);
        if kept.last_use.load(Relaxed) != now {
            kept.last_use.store(now, Relaxed);
        }
        Some(Arc::clone(kept))
    }

    fn claim(&self, run: &Run<'_>, start: Start, frame: &Frame) -> Result<Claim<'_>, Diagnostic> {
        let mut hasher = FxHasher::default();
        frame.tensors().for_each(|tensor| tensor.shape().hash(&mut hasher));
        let work = (start, hasher.finish());
        let mut in_progress = self.in_progress.lock().unwrap_or_else(PoisonError::into_inner);
        while in_progress.contains(&work) {
            run.poll()?;
            let woken = self.finished.wait_timeout(in_progress, WAIT);
            in_progress = woken.unwrap_or_else(PoisonError::into_inner).0;
        }
        in_progress.push(work);
        Ok(Claim(self, work))
    }

    fn insert(&self, start: Start, frame: &Frame, kept: &Arc<Kept>) {
        let probe = kept.segment.probe();
        let Some(hash) = probe.hash(frame) else { return };
        let contents = &mut *self.contents.write().unwrap_or_else(PoisonError::into_inner);
        let variants = contents.by_start.entry(start).or_default();
        let differs_by_constants = variants
            .candidates(frame)
            .any(|it| it.segment.nearly_fits(frame) && !it.segment.fits(frame));
        variants.specialisations += usize::from(differs_by_constants);
        if !variants.probes.contains(&probe) {
            variants.probes.push(probe);
        }
        variants.by_hash.entry(hash).or_default().push(Arc::clone(kept));
        let stored_bytes = kept.segment.stored_bytes();
        contents.allowance += stored_bytes;
        contents.allowance -= std::mem::replace(&mut variants.stored_bytes, stored_bytes);
        contents.bytes += kept.segment.bytes();
        if self.size(contents) > self.budget {
            self.evict(contents);
        }
    }

    fn size(&self, contents: &Contents) -> usize {
        contents.bytes + self.store.bytes().saturating_sub(contents.allowance)
    }

    /// Drops the segments that ran longest ago, until a little of the budget is free. Each start keeps
    /// its latest, so that a program with fixed shapes is planned once whatever its size.
    fn evict(&self, contents: &mut Contents) {
        let mut by_age = Vec::new();
        for (&start, variants) in &contents.by_start {
            let first = by_age.len();
            for (&hash, bucket) in &variants.by_hash {
                let entry =
                    |it: &Arc<Kept>| (it.last_use.load(Relaxed), start, hash, Arc::as_ptr(it));
                by_age.extend(bucket.iter().map(entry));
            }
            if let Some(latest) = (first..by_age.len()).max_by_key(|&at| by_age[at].0) {
                by_age.swap_remove(latest);
            }
        }
        by_age.sort_unstable();
        for (_, start, hash, address) in by_age {
            if self.size(contents) <= self.budget - self.budget / 32 {
                break;
            }
            let by_hash = &mut contents.by_start.entry(start).or_default().by_hash;
            let mut bucket = by_hash.remove(&hash).unwrap_or_default();
            for gone in bucket.extract_if(.., |kept| Arc::as_ptr(kept) == address) {
                contents.bytes -= gone.segment.bytes();
            }
            by_hash.extend((!bucket.is_empty()).then_some((hash, bucket)));
        }
    }
}
