// Every pass is one triangle that covers its target.

struct Settings {
    threshold: f32,
    intensity: f32,
    // Uniform blocks come in multiples of 16 bytes on WebGL.
    padding: vec2f,
}

@group(0) @binding(0) var source: texture_2d<f32>;
@group(0) @binding(1) var bilinear: sampler;
@group(0) @binding(2) var<uniform> settings: Settings;

struct Varyings {
    @builtin(position) clip: vec4f,
    @location(0) uv: vec2f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Varyings {
    let uv = vec2f(f32(index & 1u), f32(index >> 1u)) * 2.0;
    return Varyings(vec4f(uv.x * 2.0 - 1.0, 1.0 - uv.y * 2.0, 0.0, 1.0), uv);
}

// Samples the four corners of a square that reaches `reach` texels from `uv`.
fn corners(uv: vec2f, reach: f32) -> mat4x3f {
    let offset = reach / vec2f(textureDimensions(source));
    return mat4x3f(
        textureSample(source, bilinear, uv + offset).rgb,
        textureSample(source, bilinear, uv - offset).rgb,
        textureSample(source, bilinear, uv + vec2f(offset.x, -offset.y)).rgb,
        textureSample(source, bilinear, uv - vec2f(offset.x, -offset.y)).rgb,
    );
}

// The share of a colour that lies above the threshold; scaling by it keeps the hue.
fn excess(color: vec3f) -> f32 {
    let brightness = max(color.r, max(color.g, color.b));
    return max(brightness - settings.threshold, 0.0) / max(brightness, 1e-4);
}

// Shrinks by four. Each pixel of the scene is read once, so small sprites do not flicker.
@fragment
fn extract(in: Varyings) -> @location(0) vec4f {
    let taps = corners(in.uv, 1.0);
    let weights = vec4f(excess(taps[0]), excess(taps[1]), excess(taps[2]), excess(taps[3]));
    return vec4f(taps * weights * 0.25, 1.0);
}

@fragment
fn shrink(in: Varyings) -> @location(0) vec4f {
    return vec4f(corners(in.uv, 1.0) * vec4f(0.25), 1.0);
}

// The alpha is the share that the wider blur takes in the level that it is blended over.
@fragment
fn enlarge(in: Varyings) -> @location(0) vec4f {
    return vec4f(corners(in.uv, 0.5) * vec4f(0.25), 0.65);
}

@fragment
fn copy(in: Varyings) -> @location(0) vec4f {
    return textureLoad(source, vec2u(in.uv * vec2f(textureDimensions(source))), 0);
}

@fragment
fn add(in: Varyings) -> @location(0) vec4f {
    return vec4f(textureSample(source, bilinear, in.uv).rgb * settings.intensity, 0.0);
}
