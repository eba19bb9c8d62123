//! Prints the JSON schema of every request and report.

fn main() {
    println!("{}", soroi_api::schema());
}
