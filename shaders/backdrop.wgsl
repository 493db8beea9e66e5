// The night behind the playfield and the patterned cloth around it.
// Everything here is dim, soft and slow, so that nothing can be mistaken for a bullet.

struct Scene {
    // The playfield in pixels: left, top, width, height.
    field: vec4f,
    // The playfield's corner in the night's own target, which bloom makes a separate texture.
    night_origin: vec2f,
    // Seconds.
    time: f32,
    // Pixels to one unit of the HUD.
    unit: f32,
    // From 0 to 1 as a spell card darkens the sky.
    spell: f32,
    // 1, or less as one place fades into the next.
    light: f32,
}

@group(0) @binding(0) var<uniform> scene: Scene;

const TAU = 6.2831853;
const HORIZON = 0.8;
const EXPOSURE = 1.45;
const AMBER = vec3f(1.0, 0.52, 0.2);

@vertex
fn cover(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return vec4f(f32(index & 1u) * 4.0 - 1.0, f32(index >> 1u) * 4.0 - 1.0, 0.0, 1.0);
}

fn hash(p: vec2f) -> vec2f {
    var q = fract(p.xyx * vec3f(0.1031, 0.1030, 0.0973));
    q += dot(q, q.yzx + 33.33);
    return fract((q.xx + q.yz) * q.zy);
}

// Close to a sine of period 1, at a fraction of its cost on a software adapter.
fn wave(x: f32) -> f32 {
    let t = fract(x) * 2.0 - 1.0;
    return 4.0 * t * (1.0 - abs(t));
}

// 1 inside an outline and 0 outside, blended over `blur`.
fn inside(distance: f32, blur: f32) -> f32 {
    return saturate(0.5 - distance / blur);
}

// Breaks up the bands that 8 bits leave in a dark gradient.
fn dither(pixel: vec2f) -> f32 {
    return (fract(dot(pixel, vec2f(0.7548777, 0.5698403))) - 0.5) / 255.0;
}

// A pixel's place with x = 0 in the middle of the playfield, and y from 0 at its top to 1 at its bottom.
fn on_field(pixel: vec2f) -> vec2f {
    return (pixel - scene.night_origin - vec2f(scene.field.z * 0.5, 0.0)) / scene.field.w;
}

fn develop(colour: vec3f, pixel: vec2f) -> vec4f {
    let mood = mix(vec3f(1.0), vec3f(0.92, 0.66, 0.8), scene.spell);
    return vec4f(colour * mood * (EXPOSURE * scene.light) + dither(pixel), 1.0);
}

fn stars(p: vec2f, pixel: f32) -> f32 {
    let grid = p * 26.0;
    let chance = hash(floor(grid));
    let offset = (fract(grid) - 0.15 - 0.7 * chance) / 26.0;
    let size = max(0.0013, pixel);
    let twinkle = 0.7 + 0.3 * wave(scene.time * 0.2 + chance.x * 9.0);
    let magnitude = fract(chance.y * 37.0);
    return saturate(1.0 - dot(offset, offset) / (size * size)) * twinkle * magnitude * magnitude;
}

// A far-off chrysanthemum shell that opens, droops and fades, then is fired again elsewhere.
fn firework(p: vec2f, clock: f32, side: f32) -> vec3f {
    let age = fract(clock);
    let chance = hash(vec2f(floor(clock), side * 17.0 + 40.0));
    let centre = vec2f(side * (0.1 + 0.22 * chance.x), 0.24 + 0.26 * chance.y + 0.035 * age * age);
    let unspent = 1.0 - age;
    let reach = (0.15 + 0.08 * chance.x) * (1.001 - unspent * unspent * unspent * unspent);
    var q = (p - centre) / reach;
    if dot(q, q) > 1.5 {
        return vec3f(0.0);
    }
    q.y -= 0.16 * age * dot(q, q);
    let radius = length(q);
    let spoke = (atan2(q.y, q.x) / TAU + 0.5) * 44.0;
    let tip = 1.0 - 0.42 * fract(floor(spoke) * 0.382 + chance.y);
    let along = radius / tip;
    let thin = saturate(1.0 - abs(fract(spoke) - 0.5) * radius * 9.0);
    let trail = smoothstep(0.15 + 0.6 * age, 1.0, along) * saturate((1.0 - along) * 24.0);
    let hue = fract(chance.x * 7.0) + vec3f(0.0, 0.33, 0.67);
    let colour = mix(0.6 + 0.4 * vec3f(wave(hue.x), wave(hue.y), wave(hue.z)), AMBER, 0.5 * saturate(1.0 - along * along));
    let flush = saturate(1.0 - radius);
    return colour * (thin * trail * 0.42 + flush * flush * 0.1) * unspent * saturate(age * 12.0);
}

// Paper lanterns adrift, out of focus.
fn sky_lanterns(p: vec2f) -> f32 {
    var grid = p * 6.0;
    grid.y += scene.time * (0.06 + 0.07 * fract(floor(grid.x) * 0.618));
    let chance = hash(floor(grid) + 11.0);
    let size = 0.035 + 0.04 * chance.y;
    let sway = 0.06 * wave(scene.time * 0.07 + chance.y);
    let q = (fract(grid) - vec2f(0.3 + 0.4 * chance.y + sway, 0.5)) / size;
    let taper = vec2f(q.x * (1.3 + 0.25 * q.y), q.y);
    let square = taper * taper;
    let paper = saturate((1.0 - dot(square, square)) * 1.6) * (0.6 + 0.35 * q.y);
    let glow = saturate(1.0 - dot(q, q) / 9.0);
    return (paper + 0.22 * glow * glow) * step(0.55, chance.x);
}

// Five swept roofs and a spire, standing on `base`.
fn pagoda(p: vec2f, base: vec2f, pixel: f32) -> f32 {
    let x = abs(p.x - base.x);
    let height = (base.y - p.y + x * x * -2.6) / 0.03;
    let storey = floor(height);
    let rise = saturate((1.0 - fract(height)) * 1.7);
    let eave = (0.052 - 0.005 * storey) * (0.25 + 0.75 * rise * rise);
    let wall = 0.021 - 0.002 * storey;
    let width = select(max(eave, wall * 0.75), wall, fract(height) < 0.4);
    let spire = 0.0028 * saturate((6.8 - height) / 1.5) - pixel * step(6.8, height);
    return inside(x - select(width, spire, height > 5.0), pixel);
}

fn torii(p: vec2f, base: vec2f, pixel: f32) -> f32 {
    let q = vec2f(abs(p.x - base.x), base.y - p.y);
    let post = max(abs(q.x - 0.036 + q.y * 0.06) - 0.0042, abs(q.y - 0.04) - 0.042);
    let tie = max(abs(q.y - 0.061) - 0.003, q.x - 0.05);
    let lintel = max(abs(q.y - 0.082 - q.x * q.x * 2.2) - 0.005, q.x - 0.06 - (q.y - 0.085) * 0.4);
    let tablet = max(q.x - 0.003, abs(q.y - 0.072) - 0.01);
    return inside(min(min(post, tie), min(lintel, tablet)), pixel);
}

// Mountains, a wooded bank and the lights of the stalls, over `sky`.
fn shore(p: vec2f, sky: vec3f, pixel: f32) -> vec3f {
    let far = 0.685 + 0.03 * wave(p.x * 1.1 + 0.55) + 0.011 * wave(p.x * 3.3) + 0.003 * wave(p.x * 11.0);
    let near = 0.765 + 0.012 * wave(p.x * 1.3 + 0.1) + 0.004 * wave(p.x * 7.0) - 0.003 * abs(wave(p.x * 23.0));
    let mist = saturate((p.y - far) * 9.0);
    var colour = mix(sky, mix(vec3f(0.05, 0.042, 0.125), vec3f(0.13, 0.06, 0.14), mist), inside(far - p.y, pixel));
    let solid = max(inside(near - p.y, pixel), pagoda(p, vec2f(0.27, 0.765), pixel));
    colour = mix(colour, vec3f(0.022, 0.017, 0.055), solid);
    let stall = p.x * 60.0;
    let lamp = vec2f((fract(stall) - 0.5) / 60.0, p.y - 0.786 - 0.006 * abs(wave(floor(stall) / 14.0)));
    let lit = 1.0 / (1.0 + dot(lamp, lamp) * 260000.0);
    return colour + AMBER * (0.36 * lit + 0.07 * saturate(1.0 - (HORIZON - p.y) * 26.0));
}

@fragment
fn river(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let pixel = 1.0 / scene.field.w;
    let at = on_field(position.xy);

    // The river shows the same view, upside down and rippled.
    let depth = max(at.y - HORIZON, 0.0);
    let row = 1.6 / (depth + 0.06);
    let ripple = wave(row * 1.7 + scene.time * 0.35 + 0.3 * wave(at.x * 3.0 + row * 0.3));
    let p = vec2f(at.x + ripple * (depth * 0.05), at.y - depth * 2.9);

    let low = saturate(p.y / HORIZON);
    var colour = mix(vec3f(0.018, 0.024, 0.078), vec3f(0.045, 0.046, 0.155), low);
    colour += vec3f(0.13, 0.035, 0.04) * (low * low * low * low);
    let drift = p.x * 0.7 + scene.time * 0.008;
    let cloud = wave(p.y * 3.4 + 0.22 * wave(drift) + 0.07 * wave(drift * 3.1 + p.y * 5.0));
    colour += vec3f(0.016, 0.012, 0.026) * cloud * low;
    colour += vec3f(0.26, 0.28, 0.38) * stars(p, pixel) * (1.0 - low);
    colour += firework(p, scene.time * 0.17 + 0.2, -1.0) + firework(p, scene.time * 0.13 + 0.6, 1.0);
    colour += AMBER * 0.15 * sky_lanterns(p) * low;
    if p.y > 0.55 {
        colour = shore(p, colour, pixel);
    }
    if at.y > 0.74 {
        let wet = step(HORIZON, at.y);
        colour = mix(colour, colour * (0.66 + 0.1 * ripple) + vec3f(0.0, 0.006, 0.018), wet);
        let gate = vec2f(-0.24, 0.85);
        let below = max(at.y - gate.y, 0.0);
        let seen = torii(vec2f(at.x + ripple * below * 0.06, at.y - 2.2 * below), gate, pixel);
        colour = mix(colour, vec3f(0.2, 0.04, 0.05), seen * select(1.0, 0.35, below > 0.0));
    }
    return develop(colour, position.xy);
}

// Indigo cloth dyed with overlapping waves (seigaiha), strongest along the bottom.
@fragment
fn cloth(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let centre = scene.field.xy + scene.field.zw * 0.5;
    let p = (position.xy - centre) / (scene.unit * 36.0);
    // Fans of radius 1 in rows half a radius apart; each row covers the one above.
    let row = floor(p.y * 2.0);
    let y = p.y - row * 0.5;
    let x = abs(fract(p.x * 0.5 + row * 0.5) * 2.0 - 1.0);
    let front = vec2f(x, y - 1.0);
    let middle = vec2f(1.0 - x, y - 0.5);
    let squared = select(select(x * x + y * y, dot(middle, middle), dot(middle, middle) < 1.0), dot(front, front), dot(front, front) < 1.0);
    let line = saturate(0.5 + (0.07 - abs(fract(sqrt(squared) * 4.0) - 0.9)) * scene.unit * 9.0);
    let low = saturate(p.y * 0.05 + 0.5);
    let dye = mix(vec3f(0.04, 0.035, 0.1), vec3f(0.1, 0.042, 0.125), low);
    return vec4f(dye + vec3f(0.075, 0.05, 0.04) * line * (0.08 + low * low * low) + dither(position.xy), 1.0);
}
