# lit finds the build through this file: lit build/test.
configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)
