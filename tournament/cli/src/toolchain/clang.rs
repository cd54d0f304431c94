//! C and C++ bots: clang makes a WASI preview 1 module, and an adapter makes that a component.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, bail, ensure};
use include_dir::{Dir, include_dir};
use tournoi_base::{Locale, Message, message};
use tournoi_core::Language;
use tournoi_host::STACK_BYTES;
use wasi_preview1_component_adapter_provider as adapter;
use wasm_encoder::{CustomSection, Section};
use wit_component::ComponentEncoder;

use super::files::{self, embedded, text};

static CPP_SDK: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../../bot-sdk/cpp");
const WORLD: &[u8] = include_bytes!("../../../../bot-sdk/rust/src/bot-world.bin");

/// These checks call the handlers in tournoi.c.
const CHECKS: &str = "null,array-bounds,integer-divide-by-zero";

/// A C++ bot may have C files too.
pub fn build(source: &Path, language: Language) -> Result<Vec<u8>> {
    let extensions = [Language::C, language].map(|one| one.row().extensions).concat();
    let sources = files::bot_sources(source, &extensions);
    let work = tempfile::tempdir()?;
    let mut clang = Clang {
        language,
        folder: std::path::absolute(&sources[0])?.with_file_name("").canonicalize()?,
        sdk: work.path().join("tournoi-sdk"),
        module: work.path().join("bot.wasm"),
        objects: Vec::new(),
    };
    let sdk_objects = clang.build_sdk()?;

    let mut compiles = true;
    for source in &sources {
        let name = Path::new(".").join(source.file_name().unwrap_or_default());
        compiles &= clang.compile(&name)?.status()?.success();
    }
    // The bot's objects go first, so that its own definitions are the ones that are kept.
    clang.objects.rotate_left(sdk_objects);
    ensure!(compiles && clang.link()?.status()?.success(), message!("bot-does-not-compile"));

    let mut module = fs::read(clang.module)?;
    CustomSection { name: "component-type:tournoi".into(), data: WORLD.into() }
        .append_to(&mut module);
    let mut encoder = ComponentEncoder::default().validate(true).module(&module)?.adapter(
        adapter::WASI_SNAPSHOT_PREVIEW1_ADAPTER_NAME,
        adapter::WASI_SNAPSHOT_PREVIEW1_REACTOR_ADAPTER,
    )?;
    encoder.encode()
}

struct Clang {
    language: Language,
    /// The bot's, from which backtraces name its files.
    folder: PathBuf,
    sdk: PathBuf,
    module: PathBuf,
    objects: Vec<PathBuf>,
}

impl Clang {
    /// Our own code is sound, so if it fails, a tool is missing. Gives how many objects it made.
    fn build_sdk(&mut self) -> Result<usize> {
        let glue = text("tournoi.c", include_str!("../../../../bot-sdk/c/tournoi.c"));
        let mut sdk = vec![tournoi_kit::c::header(Locale::English), glue];
        if self.language == Language::Cpp {
            sdk.extend(embedded(&CPP_SDK, ""));
        }
        let mut commands = Vec::new();
        for (name, _) in sdk.iter().filter(|(name, _)| language_of(name).is_some()) {
            commands.push(self.compile(&self.sdk.join(name))?);
        }
        let mut link = self.link()?;
        // There is no `ia` yet.
        link.arg("-Wl,--allow-undefined");
        commands.push(link);
        files::write(&self.sdk, sdk)?;

        for mut command in commands {
            let said = match command.output() {
                Ok(output) if output.status.success() => continue,
                Ok(output) => String::from_utf8_lossy(&output.stderr).trim().to_owned(),
                Err(error) => format!("{}: {error}", command.get_program().display()),
            };
            bail!("{}\n{said}", Message::pick("install-clang", self.language));
        }
        Ok(self.objects.len())
    }

    /// Notes the object for [`Self::link`].
    fn compile(&mut self, source: &Path) -> Result<Command> {
        let language = language_of(source).unwrap_or(Language::C);
        let object = self.module.with_file_name(format!("{}.o", self.objects.len()));
        let mut clang = self.driver(language)?;
        clang
            .args(["-c", "-mbulk-memory", "-Wall", "-Werror=return-type"])
            .args(["-gline-tables-only", "-fdebug-compilation-dir=."])
            .args(["-mllvm", "-use-unknown-locations=Disable"])
            .arg(format!("-fdebug-prefix-map={}=tournoi-sdk", self.sdk.display()))
            .args(["-Xclang", &format!("-fsanitize={CHECKS}")])
            .args(["-Xclang", "-fsanitize-minimal-runtime"])
            .args(["-Xclang", &format!("-fsanitize-recover={CHECKS}")])
            .arg("-D_WASI_EMULATED_PROCESS_CLOCKS")
            .arg("-I")
            .arg(&self.sdk);
        if language == Language::Cpp {
            let warning = serde_json::to_string(&message!("catch-never-runs").to_string())?;
            clang
                .args(["-std=gnu++20", "-fmacro-backtrace-limit=1"])
                .arg(format!("-DTOURNOI_CATCH_WARNING={warning}"))
                .arg("-include")
                .arg(self.sdk.join("prelude.h"));
        }
        clang.arg(source).arg("-o").arg(&object);
        self.objects.push(object);
        Ok(clang)
    }

    fn link(&self) -> Result<Command> {
        let mut clang = self.driver(self.language)?;
        clang
            .arg("-mexec-model=reactor")
            // With the stack first, overflowing it traps instead of overwriting the bot's data.
            .arg(format!("-Wl,--stack-first,-z,stack-size={STACK_BYTES}"))
            .args(&self.objects)
            .args(["-lc-printscan-long-double", "-o"])
            .arg(&self.module);
        Ok(clang)
    }

    fn driver(&self, language: Language) -> Result<Command> {
        let name = if language == Language::Cpp { "clang++" } else { "clang" };
        let mut clang = match std::env::var_os("WASI_SDK_PATH") {
            Some(root) => Command::new(std::path::absolute(root)?.join("bin").join(name)),
            None => Command::new(name),
        };
        clang.current_dir(&self.folder).args(["--target=wasm32-wasi", "-O2"]);
        Ok(clang)
    }
}

fn language_of(source: &Path) -> Option<Language> {
    Language::of_source_to_build(source.extension()?.to_str()?)
}
