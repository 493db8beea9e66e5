// The engine's part of a backdrop. A game's shader follows it, and defines `fn backdrop(p: vec2f) -> vec3f`.

struct Scene {
    // The playfield in pixels: left, top, width, height.
    field: vec4f,
    // How a script's `view` turns and scales it, as a complex number, and then moves it.
    view: vec4f,
    // The playfield's corner in its own target, which bloom makes a separate texture.
    origin: vec2f,
    // Seconds.
    time: f32,
    // From 0 to 1 as a spell card begins.
    card: f32,
    // One pixel and one unit of the HUD, in heights of the playfield.
    pixel: f32,
    unit: f32,
    // 1, or less as one backdrop fades into the next.
    light: f32,
}

@group(0) @binding(0) var<uniform> scene: Scene;

@vertex
fn cover_picture(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return vec4f(f32(index & 1u) * 4.0 - 1.0, f32(index >> 1u) * 4.0 - 1.0, 0.0, 1.0);
}

fn backdrop_at_pixel(pixel: vec2f, origin: vec2f, view: vec4f, light: f32) -> vec4f {
    // Breaks up the bands that 8 bits leave in a dark gradient.
    let dither = (fract(dot(pixel, vec2f(0.7548777, 0.5698403))) - 0.5) / 255.0;
    let out = (pixel - origin - scene.field.zw * 0.5) * scene.pixel;
    let seen = out * view.x + vec2f(-out.y, out.x) * view.y + view.zw + vec2f(0.0, 0.5);
    return vec4f(backdrop(seen) * light + dither, 1.0);
}

@fragment
fn behind_field(@builtin(position) position: vec4f) -> @location(0) vec4f {
    return backdrop_at_pixel(position.xy, scene.origin, scene.view, scene.light);
}

@fragment
fn around_field(@builtin(position) position: vec4f) -> @location(0) vec4f {
    return backdrop_at_pixel(position.xy, scene.field.xy, vec4f(1.0, 0.0, 0.0, 0.0), 1.0);
}
