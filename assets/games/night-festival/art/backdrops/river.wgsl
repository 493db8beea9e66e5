// The sky is drawn LIFT higher than its own coordinates, so the water begins at 0.62 of the field.
const HORIZON = 0.8;
const LIFT = 0.18;
// What is on the water grows by this share of its size in a second.
const APPROACH = 0.2;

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
    return colour + AMBER * (0.28 * lit + 0.07 * saturate(1.0 - (HORIZON - p.y) * 26.0));
}

// Rows of box lanterns and their reflections, at `at` from the vanishing point.
fn afloat(at: vec2f, shift: f32, ripple: f32) -> vec3f {
    let travel = scene.time * APPROACH * 2.5 + shift;
    let row = floor(log(at.y) * 2.5 - travel);
    let depth = exp((row + 0.42 + travel) / 2.5);
    let across = at.x / depth * 1.1 + row * 0.37;
    let chance = hash(vec2f(floor(across), row % 64.0) + 90.0 * shift);
    let q = vec2f((fract(across) - 0.2 - 0.6 * chance.x) / 1.1, at.y / depth - 1.0) / 0.034;
    let blur = max(scene.pixel / (0.034 * depth), 0.1);
    let paper = inside(max(abs(q.x) - 0.85 + 0.06 * q.y, abs(q.y + 1.3) - 1.1), blur);
    let flame = saturate(1.0 - 0.3 * (q.x * q.x + (q.y + 0.8) * (q.y + 0.8)));
    let frame = 1.0 - 0.55 * inside(abs(q.x - 0.35) - 0.06, blur);
    let streak = saturate(1.1 - abs(q.x + 0.45 * ripple)) * saturate(q.y * 3.0 - 0.5) * saturate(1.0 - q.y / 7.0);
    let glow = saturate(1.0 - (q.x * q.x + (q.y + 0.6) * (q.y + 0.6)) / 18.0);
    let light = paper * frame * (0.5 + 0.5 * flame) + 0.42 * streak + 0.16 * glow * glow;
    // The nearest are the dimmest, since that is where the ship dodges.
    let strength = saturate(depth * 45.0 - 0.3) * 0.46 / (1.0 + 5.0 * depth);
    return 0.52 * mix(AMBER, vec3f(1.0, 0.7, 0.25), chance.x) * light * strength * step(0.35, chance.y);
}

// Low over a river of lanterns, toward mountains and far-off fireworks.
fn backdrop(at: vec2f) -> vec3f {
    let pixel = scene.pixel;

    // The river shows the same view, upside down and rippled.
    let depth = max(at.y + LIFT - HORIZON, 0.0);
    let row = 26.0 * (log(depth + 0.02) - scene.time * APPROACH * 0.5);
    let ripple = wave(row + 0.4 * wave(at.x / (depth + 0.1) + row * 0.23));
    let p = vec2f(at.x + ripple * (depth * 0.03), at.y + LIFT - depth * 2.4);

    let low = saturate(p.y / HORIZON);
    var colour = mix(vec3f(0.012, 0.018, 0.06), vec3f(0.045, 0.046, 0.155), low);
    colour += vec3f(0.13, 0.035, 0.04) * (low * low * low * low);
    let drift = p.x * 0.7 + scene.time * 0.008;
    let cloud = wave(p.y * 3.4 + 0.22 * wave(drift) + 0.07 * wave(drift * 3.1 + p.y * 5.0));
    colour += vec3f(0.016, 0.012, 0.026) * cloud * low;
    let shell = p - vec2f(0.0, 0.1);
    let shells = firework(shell, scene.time * 0.17 + 0.2, -1.0) + firework(shell, scene.time * 0.13 + 0.6, 1.0);
    colour += shells * select(0.6, 0.3, depth > 0.0);
    if depth == 0.0 {
        colour += vec3f(0.26, 0.28, 0.38) * stars(p, pixel) * (1.0 - low * low);
        colour += AMBER * 0.12 * sky_lanterns(p) * low;
    }
    if p.y > 0.55 {
        colour = shore(p, colour, pixel);
    }
    let ahead = vec2f(at.x, at.y + LIFT - HORIZON);
    if depth > 0.0 {
        colour = colour * (0.64 + 0.09 * ripple) + vec3f(0.0, 0.008, 0.022);
    }
    if depth > 0.004 {
        colour += afloat(ahead, 0.0, ripple) + afloat(ahead, 0.37, ripple) + afloat(ahead, 0.71, ripple);
    }

    // A gate stands in the water, and passes on the left.
    let near = fract(scene.time * APPROACH / 4.0 + 0.35);
    let scale = 0.2 * exp(4.0 * near);
    let q = ahead / scale - vec2f(-0.2, 0.04);
    if abs(q.x) < 0.07 {
        let below = max(q.y, 0.0);
        let seen = torii(vec2f(q.x + ripple * below * 0.04, q.y - 2.2 * below), vec2f(0.0), pixel / scale);
        colour = mix(colour, vec3f(0.2, 0.04, 0.05), seen * select(1.0, 0.35, below > 0.0) * saturate(near * 8.0));
    }
    return exposed(colour);
}
