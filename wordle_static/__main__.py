from wordle_static.cli import main

if __name__ == "__main__":
    main()
