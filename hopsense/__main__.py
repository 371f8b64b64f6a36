from hopsense.cli import main

main()
