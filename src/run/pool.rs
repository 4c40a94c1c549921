//! The workers, each of which runs one thing at a time in a folder of its own.

use std::fs;
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError, RwLock};

use super::error::Result;
use super::interrupt::{self, Cancel, Postponement};
use super::job::{Job, Run};
use super::limits::MEGABYTE;
use super::os::{self, Activity, Ends, Invocation, Owner, Task};
use super::scratch::{self, Folder};

const MOST_COLLECTED: u64 = 256 * MEGABYTE;

/// Held for writing by a job that runs alone. All pools share the machine, and so share this.
static MACHINE: RwLock<()> = RwLock::new(());

/// Fields are dropped in order: the processes end, their folder goes, and only then may a signal.
pub(super) struct Pool {
    idle: Mutex<Vec<Worker>>,
    returned: Condvar,
    size: usize,
    folders_made: AtomicU64,
    runs: AtomicU64,
    cancel: Cancel,
    scratch: Folder,
    _signals: Postponement,
}

struct Worker {
    system: os::Worker,
    folder: Folder,
}

/// Goes back to its pool when it is dropped, also in a panic.
struct Lent<'a>(&'a Pool, Option<Worker>);

impl Drop for Lent<'_> {
    fn drop(&mut self) {
        self.0.idle().extend(self.1.take());
        self.0.returned.notify_one();
    }
}

impl Pool {
    pub(super) fn start(jobs: usize, cancel: Cancel) -> Result<Self> {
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
        Ok(Self {
            idle,
            returned,
            size,
            folders_made: 0.into(),
            runs: 0.into(),
            cancel,
            scratch,
            _signals,
        })
    }

    pub(super) fn size(&self) -> usize {
        self.size
    }

    pub(super) fn runs(&self) -> u64 {
        self.runs.load(Relaxed)
    }

    pub(super) fn go_on(&self) -> Result<()> {
        self.cancel.check()
    }

    pub(super) fn new_folder(&self) -> Result<Folder> {
        let number = self.folders_made.fetch_add(1, Relaxed);
        Folder::create(self.scratch.path().join(format!("program-{number}")))
    }

    /// Runs the job in a process of its own.
    pub(super) fn run(&self, invocation: &Invocation, job: &Job) -> Result<Run> {
        self.with_worker(job, |worker| {
            let task = Task::new(invocation, job, prepare(&worker.folder, job)?);
            let run = worker.system.run(&task, job.input.as_bytes(), &|| self.go_on())?;
            Ok(complete(&worker.folder, run, job))
        })
    }

    /// Runs one side of a dialogue, in a folder of its own. The dialogue has its turn already.
    pub(super) fn run_between(
        &self,
        invocation: &Invocation,
        job: &Job,
        ends: Ends,
        is_to_stop: &dyn Fn(Activity) -> bool,
    ) -> Result<Run> {
        let folder = self.new_folder()?;
        let task = Task::for_dialogue(invocation, job, prepare(&folder, job)?);
        Ok(complete(&folder, os::run_between(&task, ends, &|| self.go_on(), is_to_stop)?, job))
    }

    pub(super) fn in_one_turn<T>(&self, job: &Job, work: impl FnOnce() -> Result<T>) -> Result<T> {
        self.with_worker(job, |_| work())
    }

    /// Gives the job to a server, which is kept while its `owner` lives. None if it declines.
    pub(super) fn serve(
        &self,
        server: &Invocation,
        job: &Job,
        owner: Owner,
    ) -> Result<Option<Run>> {
        self.with_worker(job, |worker| {
            let task = Task::for_server(server, job, prepare(&worker.folder, job)?);
            let run = worker.system.serve(&task, owner, job.input.as_bytes(), &|| self.go_on())?;
            Ok(run.map(|run| complete(&worker.folder, run, job)))
        })
    }

    /// Waits until one is idle.
    fn with_worker<T>(&self, job: &Job, work: impl FnOnce(&mut Worker) -> Result<T>) -> Result<T> {
        let _turn = (job.alone.then(|| MACHINE.write()), (!job.alone).then(|| MACHINE.read()));
        let idle = self.returned.wait_while(self.idle(), |idle| idle.is_empty());
        let mut lent = Lent(self, { idle }.unwrap_or_else(PoisonError::into_inner).pop());
        self.go_on()?;
        self.runs.fetch_add(1, Relaxed);
        work(lent.1.as_mut().expect("one was idle"))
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
}

/// Leaves the job's files in it, and no others.
fn prepare<'a>(folder: &'a Folder, job: &Job) -> Result<&'a Path> {
    folder.empty()?;
    let folder = folder.path();
    for (name, contents) in &job.files {
        match name.ends_with('/') {
            true => fs::create_dir_all(folder.join(name)).map_err(scratch::failed)?,
            false => scratch::write(&folder.join(name), contents)?,
        }
    }
    Ok(folder)
}

fn complete(folder: &Folder, mut run: Run, job: &Job) -> Run {
    let folder = folder.path();
    let read = |name: Option<&str>| collect(&folder.join(name?));
    run.collected = read(job.collect);
    run.output_file = read(job.output_file).map(|it| os::output_text(it).replace("\r\n", "\n"));
    if run.output.is_empty() {
        let is_ours =
            |name: &str| job.collect == Some(name) || job.files.iter().any(|file| file.0 == name);
        let files = scratch::files_below(folder).into_iter();
        run.written = files.map(|file| file.display().to_string()).find(|name| !is_ours(name));
    }
    if !run.errors.is_empty() {
        run.errors = run.errors.replace(&folder.join("").display().to_string(), "");
    }
    run
}

/// A link could lead to a file that the program may not read, and a pipe might never end.
fn collect(path: &Path) -> Option<Vec<u8>> {
    let found = fs::symlink_metadata(path).ok()?;
    (found.is_file() && found.len() <= MOST_COLLECTED).then(|| fs::read(path).ok())?
}
