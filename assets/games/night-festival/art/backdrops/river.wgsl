const HORIZON = 0.8;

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
    return colour + AMBER * (0.36 * lit + 0.07 * saturate(1.0 - (HORIZON - p.y) * 26.0));
}

// Mountains, a gate and far-off fireworks, over a river that mirrors them.
fn backdrop(at: vec2f) -> vec3f {
    let pixel = scene.pixel;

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
    return exposed(colour);
}
