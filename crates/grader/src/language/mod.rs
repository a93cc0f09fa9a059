//! The languages, their toolchains, and building a source. Nothing passes through a shell.

mod table;

pub use table::{Language, Memory, Variant};

cfg_select! {
    unix => {
        mod build;
        mod header;
        mod missing;
        mod names;
        mod toolchain;

        pub(crate) use build::{Build, Order};
        pub use build::{Rejection, Source};
        pub use missing::MissingLibrary;
        pub use names::Line;
        pub(crate) use toolchain::Toolchain;
    }
    _ => {}
}
