//! Draws regions around a random solution, as a person might.
//!
//! Each region starts as its stars and the paths between them, and takes blank squares beside it, so it is in one piece and the
//! solution holds. Regions differ in how fast they grow, some stay thin, and all avoid needless
//! corners. Each of the N² squares costs a look at the board.

use fastrand::Rng;

use super::borders::{Transfer, draw};
use super::planting::{join, plant};
use crate::puzzle::{Region, Regions, Shape, Square};
use crate::search::pick;

/// How fast a region may grow. The slow ones stay small, and give a player somewhere to start.
const APPETITES: [u32; 6] = [1, 2, 3, 6, 10, 16];

/// How often it tries to join the same stars.
const JOININGS: u32 = 8;

/// The stars, and their regions. None if it is unlucky with the stars.
pub fn sketch(size: u32, per: u32, rng: &mut Rng) -> Option<(Vec<Square>, Regions)> {
    let stars = plant(size, per, rng)?;
    let seeds = (0..JOININGS).find_map(|_| join(Shape::square(size), &stars, per, rng))?;
    let blank = Region(size as u8);
    let mut regions = Regions::new(size, vec![blank; (size * size) as usize], per).ok()?;
    let mut habits = Vec::new();
    for (number, seed) in seeds.iter().enumerate() {
        regions = regions.painted(seed, Region(number as u8));
        let appetite = pick(rng, &APPETITES);
        habits.push(Habit { appetite, is_thin: rng.u32(..3) == 0, size: seed.len() as u32 });
    }
    // The region that is smallest for its appetite goes next, once each has a second square.
    let hunger = |it: &Habit| if it.size == 1 { u32::MAX } else { 1_000 * it.appetite / it.size };
    while let Some((number, habit)) = habits
        .iter_mut()
        .enumerate()
        .filter(|(_, it)| it.appetite > 0)
        .max_by_key(|(_, it)| hunger(it))
    {
        match draw(&mut habit.options(&regions, Region(number as u8), blank), rng) {
            Some(transfer) => {
                regions = transfer.applied(&regions);
                habit.size += 1;
            }
            None if habit.size == 1 => return None,
            None => habit.appetite = 0,
        }
    }
    Some((stars, regions))
}

struct Habit {
    /// 0 once the region is hemmed in.
    appetite: u32,
    /// Whether it grows at its ends, into a bar or a path.
    is_thin: bool,
    size: u32,
}

impl Habit {
    fn options(&self, regions: &Regions, to: Region, blank: Region) -> Vec<(Transfer, u32)> {
        let mut options = Vec::new();
        for square in regions.shape().squares().filter(|&it| regions.at(it) == blank) {
            let own = |square| regions.shape().beside(square).filter(|&it| regions.at(it) == to);
            let Some(joint) = own(square).next() else { continue };
            let is_at_end = own(square).count() == 1 && own(joint).count() <= 1;
            let transfer = Transfer { square, to };
            let liking = if is_at_end == self.is_thin { 32 } else { 1 };
            options.push((transfer, liking * transfer.tidiness(regions)));
        }
        options
    }
}
