//! Where the Search tab is in its search, and how it plays.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::analysis::{Key, Subject};
use super::derived::Derived;
use super::event::Event;
use super::identity::DocumentId;
use super::jobs::{JobKind, Jobs};
use super::prompt::Notice;
use super::status::Status;
use super::workers::{JobFailure, Workers};
use crate::maze::{Notation, Size};
use crate::progress::Progress;
use crate::render::Trail;
use crate::search::Plane;
use crate::search::step::CannotStep;
use crate::search::step::{Algorithm, Log, MarkTime, Moment, Queued, Steppable};
use crate::words::{Audience, Describe};

/// The queue's table grows with the square of the maze, and a clipboard is no place for that.
const MOST_TABLE_MEGABYTES: usize = 8;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Stepping {
    Use(Algorithm),
    Mark(MarkTime),
    Seek(Moment),
    /// The grid to show. With none, it is that of the current state.
    Show(Option<Plane>),
    /// In steps a second.
    Speed(f32),
    /// Seconds have passed while playing.
    Tick(f32),
}

struct Search {
    log: Log,
    trail: Option<Trail>,
}

pub struct Stepper {
    pub algorithm: Algorithm,
    pub mark: MarkTime,
    pub is_playing: bool,
    pub speed: f32,
    now: Moment,
    /// The part of a step that playing has got through.
    carry: f32,
    search: Derived<(Key, Algorithm, MarkTime), Result<Arc<Search>, CannotStep>>,
    pinned_plane: Option<Plane>,
    queue: Option<(Moment, Vec<Queued>)>,
}

impl Default for Stepper {
    fn default() -> Self {
        Self {
            algorithm: Algorithm::default(),
            mark: MarkTime::default(),
            is_playing: false,
            speed: 3.0,
            now: Moment::default(),
            carry: 0.0,
            search: Derived::default(),
            pinned_plane: None,
            queue: None,
        }
    }
}

impl Stepper {
    pub const SPEEDS: RangeInclusive<f32> = 0.5..=500_000.0;

    fn search(&self) -> Option<&Arc<Search>> {
        self.search.value()?.as_ref().as_ref().ok()
    }

    pub fn log(&self) -> Option<&Log> {
        self.search().map(|search| &search.log)
    }

    pub fn refusal(&self) -> Option<CannotStep> {
        self.search.value()?.as_ref().as_ref().err().copied()
    }

    pub fn pinned_plane(&self) -> Option<Plane> {
        self.pinned_plane
    }

    /// The set of keys, and the count of broken walls, whose grid is shown.
    pub fn plane(&self) -> Plane {
        self.pinned_plane.or_else(|| self.log().map(|log| log.current_plane(self.now))).unwrap_or_default()
    }

    pub fn now(&self) -> Moment {
        self.now
    }

    pub fn queue(&self) -> &[Queued] {
        self.queue.as_ref().map_or(&[], |(_, queue)| queue)
    }

    /// The path that the search found, once it is at its end.
    pub fn trail(&self) -> Option<&Trail> {
        self.search().filter(|search| self.now == search.log.end())?.trail.as_ref()
    }

    fn end(&self) -> Moment {
        self.log().map(Log::end).unwrap_or_default()
    }

    /// A small maze is slow enough to follow, and a large one ends within a minute.
    pub(super) fn set_speed_for(&mut self, size: Size) {
        self.speed = (size.cells() as f32 / 40.0).round().clamp(3.0, *Self::SPEEDS.end());
    }

    pub(super) fn change(&mut self, stepping: Stepping) {
        match stepping {
            Stepping::Use(algorithm) => self.algorithm = algorithm,
            Stepping::Mark(mark) => self.mark = mark,
            Stepping::Seek(moment) => self.jump(|_, _| moment),
            Stepping::Show(plane) => self.pinned_plane = plane,
            Stepping::Speed(speed) => self.speed = speed.clamp(*Self::SPEEDS.start(), *Self::SPEEDS.end()),
            Stepping::Tick(seconds) if self.is_playing => {
                let steps = self.carry + seconds * self.speed;
                (self.now, self.carry) =
                    (Moment(self.now.0.saturating_add(steps as u32)).min(self.end()), steps.fract());
                self.is_playing = self.now < self.end();
            }
            Stepping::Tick(_) => {}
        }
    }

    pub(super) fn scale_speed(&mut self, factor: f32) {
        self.change(Stepping::Speed(self.speed * factor));
    }

    pub(super) fn toggle_play(&mut self) {
        if self.now == self.end() {
            self.now = Moment::default();
        }
        (self.is_playing, self.carry) = (!self.is_playing, 0.5);
    }

    pub(super) fn step(&mut self, steps: i32) {
        self.jump(|_, now| Moment(now.0.saturating_add_signed(steps)));
    }

    pub(super) fn jump(&mut self, to: impl FnOnce(&Log, Moment) -> Moment) {
        self.now = self.log().map(|log| to(log, self.now).min(log.end())).unwrap_or_default();
        self.is_playing = false;
    }

    pub(super) fn poll(&mut self, subject: &Subject, is_shown: bool, workers: &Workers) -> Result<(), JobFailure> {
        let key = is_shown.then_some((subject.key(), self.algorithm, self.mark));
        if key.as_ref() != self.search.key() {
            self.now = Moment::default();
            self.is_playing = false;
            self.pinned_plane = None;
            self.queue = None;
        }
        let result = self.search.update(key, workers, subject.is_quick(), |&((_, rules), algorithm, mark)| {
            let maze = subject.maze.clone();
            move |progress: &Progress| {
                let log = match Steppable::new(&maze, rules, algorithm) {
                    Ok(steppable) => steppable.run(mark, progress)?,
                    Err(refusal) => return Ok(Err(refusal)),
                };
                let trail = log.path().map(|path| Trail::new(path.clone(), &maze, rules, progress)).transpose()?;
                Ok(Ok(Arc::new(Search { log, trail })))
            }
        });
        if self.queue.as_ref().is_none_or(|(moment, _)| *moment != self.now) {
            self.queue = self.log().map(|log| (self.now, log.queue(self.now)));
        }
        result
    }

    pub(super) fn copy_table(&self, notation: Notation, document: DocumentId, jobs: &mut Jobs) {
        let Some(search) = self.search().map(Arc::clone) else { return };
        jobs.start(JobKind::Exporting, document, move |_| {
            let mut table = std::io::Cursor::new(vec![0; MOST_TABLE_MEGABYTES << 20].into_boxed_slice());
            if search.log.write_table(|state| state.describe(Audience::window(notation)), &mut table).is_err() {
                return Ok(Event::Copied(Err(Notice::TableTooLongToCopy { most_megabytes: MOST_TABLE_MEGABYTES })));
            }
            let text = String::from_utf8_lossy(&table.get_ref()[..table.position() as usize]).into_owned();
            Ok(Event::Copied(Ok((text, Status::CopiedTable))))
        });
    }
}
