//! The generator Philox4x32-10 of Salmon et al., "Parallel Random Numbers: As Easy as 1, 2, 3".

/// Each counter gives four words, so a stream can be entered anywhere.
#[derive(Clone, Copy)]
pub struct Philox {
    /// The number of the next block.
    pub counter: u128,
    /// Picks the stream.
    pub key: u64,
}

impl Philox {
    /// The generator whose counter has these halves.
    pub fn new(key: u64, [low, high]: [u64; 2]) -> Self {
        Self { key, counter: (u128::from(high) << 64) | u128::from(low) }
    }

    /// The generator of a stateless op, whose seed is first mixed under a fixed key.
    pub fn from_seed(seed: [u64; 2]) -> Self {
        let [a, b, c, d] = Self::new(0x0246_1e29_3ec8_f720, seed).block();
        Self::new(join(a, b), [0, join(c, d)])
    }

    /// The low and the high half of the counter.
    pub fn counter_halves(self) -> [u64; 2] {
        [self.counter as u64, (self.counter >> 64) as u64]
    }

    /// The same stream, some blocks further on.
    #[must_use]
    pub fn skipping(self, blocks: u64) -> Self {
        Self { counter: self.counter.wrapping_add(blocks.into()), ..self }
    }

    /// The words from here on.
    pub fn words(self) -> Words {
        Words { next: self, block: [0; 4], used: 4 }
    }

    /// The first `count` words. Their blocks do not wait for each other, so this is the faster way.
    pub fn first_words(self, count: usize) -> Vec<u32> {
        let blocks = (0..count.div_ceil(4) as u64).map(|block| self.skipping(block).block());
        let mut words = Vec::from_iter(blocks).into_flattened();
        words.truncate(count);
        words
    }

    /// The same for draws of one word, or of two if they are `wide`, as [`Words::u64`] joins them.
    pub fn first_draws(self, count: usize, wide: bool) -> Vec<u64> {
        let words = self.first_words(count << u32::from(wide));
        match wide {
            true => words.as_chunks().0.iter().map(|&[low, high]| join(low, high)).collect(),
            false => words.into_iter().map(u64::from).collect(),
        }
    }

    #[inline]
    fn block(self) -> [u32; 4] {
        let mut state = [0, 32, 64, 96].map(|shift| (self.counter >> shift) as u32);
        let mut key = [self.key as u32, (self.key >> 32) as u32];
        for _ in 0..10 {
            let (left, right) =
                (u64::from(state[0]) * 0xd251_1f53, u64::from(state[2]) * 0xcd9e_8d57);
            state = [
                (right >> 32) as u32 ^ state[1] ^ key[0],
                right as u32,
                (left >> 32) as u32 ^ state[3] ^ key[1],
                left as u32,
            ];
            key = [key[0].wrapping_add(0x9e37_79b9), key[1].wrapping_add(0xbb67_ae85)];
        }
        state
    }
}

fn join(low: u32, high: u32) -> u64 {
    (u64::from(high) << 32) | u64::from(low)
}

/// A generator's words, one at a time.
pub struct Words {
    next: Philox,
    block: [u32; 4],
    used: usize,
}

impl Words {
    /// The next word.
    #[inline]
    pub fn u32(&mut self) -> u32 {
        if self.used == self.block.len() {
            *self = Self { block: self.next.block(), next: self.next.skipping(1), used: 0 };
        }
        self.used += 1;
        self.block[self.used - 1]
    }

    /// The next two words, the first as the low half.
    pub fn u64(&mut self) -> u64 {
        join(self.u32(), self.u32())
    }

    /// A number from 0 up to 1 with `bits` binary places, which takes two words past 32 of them.
    #[inline]
    pub fn fraction(&mut self, bits: u32) -> f64 {
        fraction(if bits > 32 { self.u64() } else { self.u32().into() }, bits)
    }
}

/// What [`Words::fraction`] makes of a draw.
#[inline]
pub fn fraction(draw: u64, bits: u32) -> f64 {
    let word = if bits > 32 { draw.rotate_left(32) } else { draw };
    (word & ((1 << bits) - 1)) as i64 as f64 / (1_u64 << bits) as f64
}
