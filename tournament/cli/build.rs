fn main() {
    // The binary embeds these folders, and cargo would not notice a file added to one.
    for folder in ["../../bot-sdk", "../../example-bots"] {
        println!("cargo::rerun-if-changed={folder}");
    }

    // See scripts/old-glibc. Only the last link changes, so nothing else is compiled again.
    println!("cargo::rerun-if-env-changed=TOURNOI_SYSROOT");
    if let Some(root) = std::env::var("TOURNOI_SYSROOT").ok().filter(|root| !root.is_empty()) {
        // This computer's libgcc names a newer glibc, but the one that is loaded will be the system's.
        let flags = [
            format!("--sysroot={root}"),
            format!("-B{root}/usr/lib64"),
            format!("-L{root}/usr/lib64"),
            "-Wl,--allow-shlib-undefined".to_owned(),
        ];
        flags.iter().for_each(|flag| println!("cargo::rustc-link-arg-bins={flag}"));
    }
}
