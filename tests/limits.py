def files_of_at_most(size):
    """A `preexec_fn` that stands in for a full disk. Windows has no such limit."""
    import resource

    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))
