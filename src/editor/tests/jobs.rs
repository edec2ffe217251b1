//! Jobs and derived values by themselves, with no editor around them.

use super::HeldWork;
use crate::editor::document::DocumentId;
use crate::editor::events::{Event, JobKind, Jobs, Notice};
use crate::editor::workers::JobFailure;
use crate::editor::{Derived, Status, Workers};
use crate::progress::Progress;

fn start(jobs: &mut Jobs, kind: JobKind) -> DocumentId {
    let document = DocumentId::fresh();
    jobs.start(kind, document, |_| Ok(Event::Exported(Status::CopiedPath)));
    document
}

#[test]
fn each_event_names_the_document_of_its_job_in_whatever_order_they_end() {
    let held = HeldWork::default();
    let mut jobs = Jobs::new(held.workers());
    let documents = [JobKind::Saving, JobKind::Editing].map(|kind| start(&mut jobs, kind));
    assert!(jobs.next_finished().is_none() && jobs.will_change_maze());
    for index in [1, 0] {
        held.run(index);
        assert_eq!(jobs.next_finished().map(|finished| finished.document), Some(documents[index]));
        assert!(jobs.next_finished().is_none() && !jobs.will_change_maze());
    }
    assert!(jobs.activity().is_none());
}

#[test]
fn a_cancelled_job_has_no_event_but_is_waited_for() {
    let held = HeldWork::default();
    let mut jobs = Jobs::new(held.workers());
    start(&mut jobs, JobKind::Exporting);
    jobs.cancel(JobKind::changes_maze);
    assert!(jobs.is_running(JobKind::Exporting));
    jobs.cancel(JobKind::can_be_cancelled);
    assert!(jobs.activity().is_none() && jobs.has_pending_side_effects());
    held.run(0);
    assert!(jobs.next_finished().is_none() && !jobs.has_pending_side_effects());
}

#[test]
fn a_job_that_gets_no_thread_says_so() {
    let mut jobs = Jobs::new(Workers::manual(drop));
    start(&mut jobs, JobKind::Saving);
    assert_eq!(jobs.next_finished().unwrap().event.err(), Some(Notice::JobFailed(JobFailure::NotStarted)));
}

#[test]
fn a_job_on_a_thread_wakes_the_window_when_it_ends() {
    let (sender, woken) = std::sync::mpsc::channel();
    let mut jobs = Jobs::new(Workers::threads(move || sender.send(()).unwrap()));
    let document = start(&mut jobs, JobKind::Opening);
    woken.recv().unwrap();
    assert_eq!(jobs.next_finished().unwrap().document, document);
}

fn doubled(derived: &mut Derived<u32, u32>, key: u32, held: &HeldWork) -> Option<u32> {
    let work = |&key: &u32| move |progress: &Progress| progress.check().map(|()| 2 * key);
    derived.update(Some(key), &held.workers(), false, work).unwrap();
    derived.value().map(|value| **value)
}

#[test]
fn a_derived_value_is_never_that_of_another_key() {
    let (held, derived) = (&HeldWork::default(), &mut Derived::default());
    assert_eq!(doubled(derived, 1, held), None);
    held.run(0);
    assert_eq!((doubled(derived, 1, held), held.count()), (Some(2), 0));
    assert_eq!((doubled(derived, 2, held), doubled(derived, 3, held)), (None, None));
    held.run(0);
    assert_eq!(doubled(derived, 3, held), None);
    held.run(0);
    assert_eq!(doubled(derived, 3, held), Some(6));
}

#[test]
fn a_derived_value_that_was_stopped_waits_to_be_resumed() {
    let (held, derived) = (&HeldWork::default(), &mut Derived::default());
    doubled(derived, 1, held);
    derived.stop();
    held.run(0);
    assert_eq!((doubled(derived, 1, held), held.count()), (None, 0));
    derived.resume();
    doubled(derived, 1, held);
    held.run(0);
    assert_eq!(doubled(derived, 1, held), Some(2));
}

#[test]
fn a_derived_value_that_panics_is_reported_once() {
    let (workers, mut derived) = (Workers::manual(|work| work()), Derived::<u32, u32>::default());
    let mut update = || derived.update(Some(1), &workers, false, |&key| move |_: &Progress| panic!("key {key}"));
    assert_eq!([update(), update()], [Err(JobFailure::Panicked(Some("key 1".into()))), Ok(())]);
}
