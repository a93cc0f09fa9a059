//! What a runner and its launcher say to each other: a line of limits, and a line of usage.

use std::time::Duration;

/// The program's standard input, output and error, in the launcher's scratch folder.
pub const INPUT: &str = "input";
pub const OUTPUT: &str = "output";
pub const ERRORS: &str = "errors";

/// What one run is stopped at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    /// Of all its processes and threads.
    pub cpu: Duration,
    /// Time in which none of them wants a processor.
    pub sleep: Duration,
    pub resident_bytes: u64,
    /// For any one file.
    pub file_bytes: u64,
    /// Whether it runs in an empty folder, and can write nowhere else.
    pub confined: bool,
    pub address_space: Option<u64>,
}

pub const COMPILER_LIMITS: Limits = Limits {
    cpu: Duration::from_secs(30),
    sleep: Duration::from_secs(30),
    resident_bytes: 2 << 30,
    file_bytes: 512 << 20,
    confined: false,
    address_space: None,
};

/// What one run took, and how it ended.
#[derive(Clone, Debug, PartialEq)]
pub struct Usage {
    pub cpu: Duration,
    pub peak_bytes: u64,
    pub end: End,
    /// The name of a file that a confined program made.
    pub made_file: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum End {
    /// By itself, with this status from `wait`.
    Exited(i32),
    OutOfTime,
    Overslept,
    OutOfMemory,
}

impl Limits {
    pub fn encode(&self) -> String {
        let Self { resident_bytes, file_bytes, confined, .. } = self;
        let cpu = self.cpu.as_micros();
        let sleep = self.sleep.as_micros();
        let address_space = self.address_space.map_or("none".into(), |bytes| bytes.to_string());
        format!("{cpu} {sleep} {resident_bytes} {file_bytes} {confined} {address_space}")
    }

    pub fn decode(line: &str) -> Option<Self> {
        let mut fields = line.split(' ');
        Some(Self {
            cpu: Duration::from_micros(fields.next()?.parse().ok()?),
            sleep: Duration::from_micros(fields.next()?.parse().ok()?),
            resident_bytes: fields.next()?.parse().ok()?,
            file_bytes: fields.next()?.parse().ok()?,
            confined: fields.next()?.parse().ok()?,
            address_space: fields.next()?.parse().ok(),
        })
    }
}

impl Usage {
    pub fn encode(&self) -> String {
        let end = match self.end {
            End::Exited(status) => status.to_string(),
            End::OutOfTime => "time".into(),
            End::Overslept => "sleep".into(),
            End::OutOfMemory => "memory".into(),
        };
        let file = self.made_file.as_ref().map_or(String::new(), |name| format!(" {name}"));
        format!("{} {} {end}{file}", self.cpu.as_micros(), self.peak_bytes)
    }

    pub fn decode(line: &str) -> Option<Self> {
        let mut fields = line.splitn(4, ' ');
        Some(Self {
            cpu: Duration::from_micros(fields.next()?.parse().ok()?),
            peak_bytes: fields.next()?.parse().ok()?,
            end: match fields.next()? {
                "time" => End::OutOfTime,
                "sleep" => End::Overslept,
                "memory" => End::OutOfMemory,
                status => End::Exited(status.parse().ok()?),
            },
            made_file: fields.next().map(String::from),
        })
    }
}
