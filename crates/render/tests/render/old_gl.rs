use std::process::Command;

/// On OpenGL 3.3 with compute shaders, as NVIDIA's driver gives, wgpu binds every texture to one unit.
#[test]
fn the_other_tests_pass_on_opengl_3_3() {
    // Mesa reads these once a process.
    let mut others = Command::new(std::env::current_exe().unwrap());
    others.envs([("WGPU_BACKEND", "gl"), ("MESA_GL_VERSION_OVERRIDE", "3.3"), ("MESA_GLSL_VERSION_OVERRIDE", "330")]);
    let output = others.args(["--skip", "old_gl", "--skip", "65_536", "--nocapture"]).output().unwrap();
    let [report, errors] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(output.status.success() && report.contains("driver_info: \"3.3"), "{report}{errors}");
}
