//! Numbers the functions that the program takes from its glue. Each name stands in both, and ends in a hash that gzip
//! cannot shorten.

use walrus::Module;

/// Gives the glue that goes with the new names.
pub fn numbered(program: &mut Module, glue: &str) -> String {
    let mut glue = glue.to_owned();
    for (number, import) in program.imports.iter_mut().filter(|import| import.name.starts_with("__wbg_")).enumerate() {
        let name = format!("import{number}");
        glue = glue.replace(&import.name, &name);
        import.name = name;
    }
    glue
}
