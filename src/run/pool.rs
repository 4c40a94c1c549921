//! The workers, each of which runs one thing at a time in a folder of its own.

use std::fs;
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use super::error::Result;
use super::interrupt::{self, Postponement};
use super::job::{Job, Run};
use super::limits::MEGABYTE;
use super::os::{self, Invocation, Owner, Task};
use super::scratch::{self, Folder};

const MOST_COLLECTED: u64 = 256 * MEGABYTE;

/// Fields are dropped in order: the processes end, their folder goes, and only then may a signal.
pub(super) struct Pool {
    idle: Mutex<Vec<Worker>>,
    returned: Condvar,
    size: usize,
    folders_made: AtomicU64,
    scratch: Folder,
    _signals: Postponement,
}

struct Worker {
    system: os::Worker,
    folder: Folder,
}

impl Pool {
    pub(super) fn start(jobs: usize) -> Result<Self> {
        let _signals = interrupt::postpone();
        let scratch = Folder::temporary()?;
        let mut idle = Vec::new();
        for number in 0..os::affordable_jobs(jobs.max(1))? {
            match Worker::start(&scratch.path().join(format!("run-{number}"))) {
                Ok(worker) => idle.push(worker),
                Err(error) if idle.is_empty() => return Err(error),
                Err(_) => {
                    // The programs will need some of whatever has run out.
                    idle.truncate(idle.len().div_ceil(4));
                    break;
                }
            }
        }
        let (size, idle, returned) = (idle.len(), Mutex::new(idle), Condvar::new());
        Ok(Self { idle, returned, size, folders_made: 0.into(), scratch, _signals })
    }

    pub(super) fn size(&self) -> usize {
        self.size
    }

    pub(super) fn new_folder(&self) -> Result<Folder> {
        let number = self.folders_made.fetch_add(1, Relaxed);
        Folder::create(self.scratch.path().join(format!("program-{number}")))
    }

    /// Runs the job in a process of its own.
    pub(super) fn run(&self, invocation: &Invocation, job: &Job) -> Result<Run> {
        self.with_worker(|worker| {
            let task = Task::new(invocation, job, worker.prepare(job)?);
            let run = worker.system.run(&task, job.input.as_bytes(), &interrupt::check)?;
            Ok(worker.complete(run, job))
        })
    }

    /// Gives the job to a server, which is kept while its `owner` lives. None if it declines.
    pub(super) fn serve(
        &self,
        server: &Invocation,
        job: &Job,
        owner: Owner,
    ) -> Result<Option<Run>> {
        self.with_worker(|worker| {
            let task = Task::for_server(server, job, worker.prepare(job)?);
            let run = worker.system.serve(&task, owner, job.input.as_bytes(), &interrupt::check)?;
            Ok(run.map(|run| worker.complete(run, job)))
        })
    }

    /// Waits until one is idle.
    fn with_worker<T>(&self, work: impl FnOnce(&mut Worker) -> T) -> T {
        let mut idle = self.idle();
        let mut worker = loop {
            match idle.pop() {
                Some(worker) => break worker,
                None => idle = self.returned.wait(idle).unwrap_or_else(PoisonError::into_inner),
            }
        };
        drop(idle);
        let outcome = work(&mut worker);
        self.idle().push(worker);
        self.returned.notify_one();
        outcome
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Worker>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Worker {
    fn start(folder: &Path) -> Result<Self> {
        let folder = Folder::create(folder.to_owned())?;
        Ok(Self { system: os::Worker::start(folder.path())?, folder })
    }

    /// Gives its folder, with the job's files and no others.
    fn prepare(&self, job: &Job) -> Result<&Path> {
        interrupt::check()?;
        self.folder.empty()?;
        let folder = self.folder.path();
        for (name, contents) in &job.files {
            match name.ends_with('/') {
                true => fs::create_dir_all(folder.join(name)).map_err(scratch::failed)?,
                false => scratch::write(&folder.join(name), contents)?,
            }
        }
        Ok(folder)
    }

    fn complete(&self, mut run: Run, job: &Job) -> Run {
        let folder = self.folder.path();
        run.collected = job.collect.and_then(|name| collect(&folder.join(name)));
        if run.output.is_empty() {
            let is_ours = |name: &str| {
                job.collect == Some(name) || job.files.iter().any(|file| file.0 == name)
            };
            let files = scratch::files_below(folder).into_iter();
            run.written = files.map(|file| file.display().to_string()).find(|name| !is_ours(name));
        }
        if !run.errors.is_empty() {
            run.errors = run.errors.replace(&folder.join("").display().to_string(), "");
        }
        run
    }
}

/// A link could lead to a file that the program may not read, and a pipe might never end.
fn collect(path: &Path) -> Option<Vec<u8>> {
    let found = fs::symlink_metadata(path).ok()?;
    (found.is_file() && found.len() <= MOST_COLLECTED).then(|| fs::read(path).ok())?
}
