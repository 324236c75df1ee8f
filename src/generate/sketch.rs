//! Draws regions around a random solution, as a person might.
//!
//! Each region starts as one star and takes blank squares beside it, so it is in one piece and the
//! solution holds. Regions differ in how fast they grow, some stay thin, and all avoid needless
//! corners. Each of the N² squares costs a look at the board.

use fastrand::Rng;

use super::borders::{Transfer, draw};
use crate::puzzle::{Region, Regions, Square};

/// How fast a region may grow. The slow ones stay small, and give a player somewhere to start.
const APPETITES: [u32; 6] = [1, 2, 3, 6, 10, 16];

/// The stars, and their regions. None if the random stars leave some row no square.
pub fn sketch(size: u32, rng: &mut Rng) -> Option<(Vec<Square>, Regions)> {
    let stars = plant(size, rng)?;
    let blank = Region(size as u8);
    let mut regions = Regions::new(size, vec![blank; (size * size) as usize], 1).ok()?;
    let mut habits = Vec::new();
    for (number, &star) in stars.iter().enumerate() {
        regions = regions.painted(&[star], Region(number as u8));
        let appetite = APPETITES[rng.u32(..APPETITES.len() as u32) as usize];
        habits.push(Habit { appetite, is_thin: rng.u32(..3) == 0, size: 1 });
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

fn plant(size: u32, rng: &mut Rng) -> Option<Vec<Square>> {
    let mut stars: Vec<Square> = Vec::new();
    for row in 0..size {
        let is_safe =
            |it: &Square| stars.iter().all(|star| star.column != it.column && !star.touches(*it));
        let mut safe = (0..size).map(|column| Square::new(row, column)).filter(is_safe);
        let nth = rng.u32(..(safe.clone().count() as u32).max(1));
        let star = safe.nth(nth as usize)?;
        stars.push(star);
    }
    Some(stars)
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
