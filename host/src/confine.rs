//! A second wall around processes that handle students' wasm, in case the sandbox has a hole.

use std::io::{self, Write};
use std::os::unix::process::CommandExt;
use std::process::{Command, Output, Stdio};

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

/// This program again, with no environment, and so no token. It talks through stdin and stdout.
pub fn own_child(argument: &str) -> io::Result<Command> {
    // After an upgrade, the path is another program's, or nobody's.
    let path = std::env::current_exe()
        .map(|path| if path.exists() { path } else { "/proc/self/exe".into() })?;
    let mut command = Command::new(path);
    command.arg(argument).env_clear().current_dir("/").stdin(Stdio::piped()).stdout(Stdio::piped());
    // Ctrl-C is for the parent: it must not look like a crash.
    command.process_group(0);
    Ok(command)
}

/// Runs a child to its end, with `input` on its stdin.
pub fn feed(child: &mut Command, input: &[u8]) -> io::Result<Output> {
    let mut child = child.stderr(Stdio::piped()).spawn()?;
    let stdin = child.stdin.take();
    std::thread::scope(|scope| {
        // If the child stops reading, its exit status says why.
        scope.spawn(move || stdin.map(|mut stdin| stdin.write_all(input)));
        child.wait_with_output()
    })
}

/// For a child that reads one untrusted file. It is killed past either cap.
pub fn cap_and_confine(cpu_seconds: u64, memory_bytes: u64) -> io::Result<()> {
    // Or it would go on for minutes after its parent has stopped.
    #[cfg(target_os = "linux")]
    rustix::process::set_parent_process_death_signal(Some(rustix::process::Signal::KILL))?;
    lower(Resource::Core, 0)?;
    lower(Resource::Cpu, cpu_seconds)?;
    // macOS has no working cap on memory.
    if cfg!(target_os = "linux") {
        lower(Resource::Data, memory_bytes)?;
    }
    // Where it cannot be had, the caps still hold.
    let _ = confine();
    Ok(())
}

fn lower(resource: Resource, cap: u64) -> io::Result<()> {
    let limit = getrlimit(resource);
    let current = Some(limit.current.map_or(cap, |current| current.min(cap)));
    Ok(setrlimit(resource, Rlimit { current, ..limit })?)
}

/// From now on, this process can compute, start threads and use the files that it has open. It
/// cannot open a file or a socket, start a program, or signal or inspect another process.
#[cfg(target_os = "linux")]
pub fn confine() -> io::Result<()> {
    filter()
        .and_then(|filter| seccompiler::apply_filter_all_threads(&filter))
        .map_err(io::Error::other)
}

#[cfg(not(target_os = "linux"))]
pub fn confine() -> io::Result<()> {
    Err(io::Error::other("only Linux has seccomp"))
}

#[cfg(target_os = "linux")]
fn filter() -> seccompiler::Result<seccompiler::BpfProgram> {
    use libc::*;
    use seccompiler::SeccompCmpOp::{Eq, MaskedEq};
    use seccompiler::{
        SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter, SeccompRule,
    };

    /// How wasmtime finds the pages that a bot has written.
    const PAGEMAP_SCAN: u64 = 0xc060_6610;
    #[rustfmt::skip]
    let free = [
        SYS_read, SYS_readv, SYS_write, SYS_writev, SYS_pwrite64, SYS_lseek, SYS_close, SYS_fstat,
        SYS_brk, SYS_mmap, SYS_mremap, SYS_munmap, SYS_mprotect, SYS_madvise, SYS_memfd_create, SYS_ftruncate,
        SYS_futex, SYS_membarrier, SYS_rseq, SYS_set_robust_list, SYS_sched_yield, SYS_sched_getaffinity,
        SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_sigaltstack, SYS_restart_syscall,
        SYS_clock_gettime, SYS_clock_nanosleep, SYS_nanosleep, SYS_getrandom, SYS_getpid, SYS_gettid,
        SYS_setpriority, SYS_epoll_pwait,
        #[cfg(target_arch = "x86_64")]
        SYS_epoll_wait,
        SYS_exit, SYS_exit_group,
    ];
    let when = |argument, test, value| {
        SeccompRule::new(vec![SeccompCondition::new(
            argument,
            SeccompCmpArgLen::Dword,
            test,
            value,
        )?])
    };
    let limited = [
        (SYS_clone, vec![when(0, MaskedEq(CLONE_THREAD as u64), CLONE_THREAD as u64)?]),
        (SYS_tgkill, vec![when(0, Eq, std::process::id().into())?]),
        (SYS_ioctl, vec![when(1, Eq, PAGEMAP_SCAN)?]),
        (SYS_fcntl, vec![when(1, Eq, F_ADD_SEALS as u64)?, when(1, Eq, F_GETFD as u64)?]),
    ];
    let rules = free.into_iter().map(|call| (call, Vec::new())).chain(limited).collect();
    // On this error, libraries fall back to older calls, as from clone3 to clone.
    let refuse = SeccompAction::Errno(ENOSYS as u32);
    Ok(SeccompFilter::new(rules, refuse, SeccompAction::Allow, std::env::consts::ARCH.try_into()?)?
        .try_into()?)
}
