// `p` is 0 across the middle of the field, and runs from 0 at its top to 1 at its bottom.
fn backdrop(p: vec2f) -> vec3f {
    var colour = mix(vec3f(0.01, 0.03, 0.07), vec3f(0.03, 0.11, 0.15), p.y);
    for (var band = 1.0; band < 3.5; band += 1.0) {
        let hem = 0.2 * band + 0.06 * sin(p.x * 4.0 + band * 2.0 + scene.time * 0.2);
        let folds = 0.8 + 0.2 * sin(p.x * 50.0 + 4.0 * sin(p.x * 9.0 + band + scene.time * 0.3));
        colour += vec3f(0.01 * band, 0.13, 0.1) * folds * smoothstep(0.3, 0.0, hem - p.y) * smoothstep(0.02, 0.0, p.y - hem);
    }
    let ridge = 0.88 + 0.05 * sin(p.x * 7.0 + 1.0) + 0.02 * abs(sin(p.x * 19.0));
    return mix(colour * (1.0 - 0.4 * scene.card), vec3f(0.0, 0.02, 0.04), saturate((p.y - ridge) / scene.pixel));
}
