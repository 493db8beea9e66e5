// What the backdrops share. They are all dim, soft and slow, so that nothing in them can be mistaken for a bullet.

const TAU = 6.2831853;
const EXPOSURE = 1.45;
const AMBER = vec3f(1.0, 0.52, 0.2);

// A spell card darkens the sky, and reddens it.
fn exposed(colour: vec3f) -> vec3f {
    return colour * mix(vec3f(1.0), vec3f(0.92, 0.66, 0.8), scene.card) * EXPOSURE;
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

fn torii(p: vec2f, base: vec2f, pixel: f32) -> f32 {
    let q = vec2f(abs(p.x - base.x), base.y - p.y);
    let post = max(abs(q.x - 0.036 + q.y * 0.06) - 0.0042, abs(q.y - 0.04) - 0.042);
    let tie = max(abs(q.y - 0.061) - 0.003, q.x - 0.05);
    let lintel = max(abs(q.y - 0.082 - q.x * q.x * 2.2) - 0.005, q.x - 0.06 - (q.y - 0.085) * 0.4);
    let tablet = max(q.x - 0.003, abs(q.y - 0.072) - 0.01);
    return inside(min(min(post, tie), min(lintel, tablet)), pixel);
}
