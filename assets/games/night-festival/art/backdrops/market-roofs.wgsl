const LAMP = vec3f(0.42, 0.62, 0.9);

fn dye(chance: f32) -> vec3f {
    return mix(vec3f(0.06, 0.04, 0.14), vec3f(0.02, 0.085, 0.11), chance);
}

// The lane, and the crowd's parasols in files that walk either way.
fn lane(p: vec2f, flown: f32) -> vec3f {
    let slab = vec2f(p.x * 14.0, (p.y - flown) * 20.0);
    let laid = vec2f(slab.x + 0.5 * floor(slab.y), slab.y);
    let joint = saturate((0.5 - max(abs(fract(laid.x) - 0.5), abs(fract(laid.y) - 0.5))) * 12.0);
    let stone = (vec3f(0.016, 0.022, 0.045) + LAMP * p.x * p.x * 0.9) * (0.65 + 0.2 * joint + 0.15 * hash(floor(laid)).x);

    let file = floor(p.x * 7.0 + 0.5);
    let grid = vec2f(p.x * 7.0 + 0.5, (p.y - flown * (1.1 + 0.2 * wave(file * 0.37 + 0.1))) * 7.0);
    let chance = hash(floor(grid));
    if chance.x < 0.5 {
        return stone;
    }
    let q = (fract(grid) - 0.5 - 0.05 * wave(scene.time * 0.4 + chance.y)) / (0.33 + 0.09 * chance.y);
    let radius = length(q);
    let rib = abs(wave(atan2(q.y, q.x) / TAU * 8.0 + scene.time * (chance.y - 0.5)));
    let eye = inside(abs(radius - 0.58) - 0.13, 0.06);
    let paper = (dye(chance.y) * 0.8 + 0.018 * eye) * (0.7 + 0.3 * rib - 0.2 * q.y);
    return mix(stone * saturate(0.3 + (radius - 1.0) * 5.0), paper, inside(radius - 1.0 + 0.05 * rib, 0.06));
}

// Over the awnings. Each layer is nearer than the last, and passes faster.
fn backdrop(p: vec2f) -> vec3f {
    let flown = scene.time * 0.1;
    let x = p.x + 0.03 * wave(scene.time * 0.05);
    var colour = lane(vec2f(x, p.y), flown);

    let along = (p.y - flown * 1.6) * 3.6 + step(0.0, x) * 17.4;
    let chance = hash(vec2f(floor(along), 3.0));
    let stripe = wave(along * 5.0);
    let hem = abs(x) - 0.22 - 0.05 * chance.x + 0.012 * abs(stripe);
    let edge = max(-hem, (abs(fract(along) - 0.5) - 0.45) / 3.6);
    let slope = select(0.65 + hem * 3.5, 0.55, hem > 0.14);
    let awning = mix(dye(chance.y), vec3f(0.085, 0.1, 0.145), saturate(0.5 + stripe * 5.0)) * slope;
    colour = mix(colour * saturate(0.3 + edge * 30.0), awning, inside(edge, scene.pixel));

    let strung = (p.y - flown * 2.6 + 0.45 * x * x) * 1.3;
    let below = (fract(strung) - 0.5) / 1.3;
    let lamp = vec2f((fract(x * 6.0) - 0.5) / 0.2, (below - 0.046) / 0.044);
    let paper = saturate((1.0 - dot(lamp, lamp)) * 2.5);
    let glow = saturate(1.0 - dot(lamp, lamp) / 6.0);
    colour = mix(colour, LAMP * (0.11 + 0.015 * wave(lamp.y * 2.5)), 0.8 * paper);
    return exposed(colour * 1.25 + LAMP * 0.05 * (glow * glow + inside(abs(below) - 0.001, scene.pixel)));
}
