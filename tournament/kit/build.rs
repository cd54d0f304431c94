fn main() {
    // These folders are embedded, and cargo would not notice a file added to one.
    for folder in ["templates", "../../bot-sdk/rust/src", "../../games/src"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
