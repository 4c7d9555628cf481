/// A stable sort for short lists. The standard one would add kilobytes to the page for each use.
pub fn sorted_by_key<T, K: Ord>(items: impl IntoIterator<Item = T>, key: impl Fn(&T) -> K) -> Vec<T> {
    let mut sorted = Vec::new();
    for item in items {
        sorted.insert(sorted.partition_point(|other| key(other) <= key(&item)), item);
    }
    sorted
}
