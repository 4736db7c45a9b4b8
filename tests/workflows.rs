//! What is published has passed CI, and is built as the README says.

use connect_it_kit::root;

fn read(path: &str) -> String {
    std::fs::read_to_string(root().join(path)).unwrap()
}

fn workflow(name: &str) -> String {
    read(&format!(".github/workflows/{name}.yml"))
}

/// Each starts with a line that is indented by two spaces.
fn jobs(workflow: &str) -> Vec<String> {
    let mut jobs = Vec::<String>::new();
    for line in workflow.lines().skip_while(|&line| line != "jobs:").skip(1) {
        if line.len() - line.trim_start().len() == 2 {
            jobs.push(String::new());
        }
        *jobs.last_mut().unwrap() += &format!("{line}\n");
    }
    jobs
}

#[test]
fn every_job_builds_with_the_readmes_rust_and_the_lock_file() {
    let readme = read("README.md");
    let version = &readme.split_once("it is built with ").unwrap().1[..4];
    let all = ["ci", "pages", "release"].into_iter().flat_map(|name| jobs(&workflow(name)));
    let building = Vec::from_iter(all.filter(|job| job.contains("run: cargo") || job.contains(".ci/run")));
    assert_eq!(building.len(), 5);
    assert!(read(".ci/run").lines().all(|line| !line.starts_with("cargo") || line.contains("--locked")));
    for job in building {
        assert!(
            job.contains(&format!("rustup default {version}\n")) || job.contains(&format!("image: rust:{version}-")),
            "{job}"
        );
        assert!(job.lines().all(|line| !line.contains("run: cargo") || line.contains("--locked")), "{job}");
    }
}

#[test]
fn nothing_is_published_before_ci_has_passed() {
    let (release, pages) = (workflow("release"), workflow("pages"));
    assert!(release.contains("  ci:\n    uses: ./.github/workflows/ci.yml"));
    let publisher = jobs(&release).into_iter().find(|job| job.contains("gh release create")).unwrap();
    assert!(publisher.contains("needs: [ci,"));
    assert!(pages.contains("workflows: [CI]") && pages.contains("conclusion == 'success'") && !pages.contains("push:"));
}
