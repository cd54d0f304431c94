fn main() {
    // The binary embeds these folders, and cargo would not notice a file added to one.
    for folder in ["../../bot-sdk", "../../example-bots"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
